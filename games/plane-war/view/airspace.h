#pragma once

#include "engine/shell/view.h"
#include "rules/state.h"

namespace arcade::plane_war {

/// Draws all that flies and all that blows up, in the field's units from its top left corner.
class Airspace : public Node {
 public:
  Airspace(Parent parent, const State& state, const Round& round);

  /// Spreads places, but not pictures, down a tall phone. Up to this much, pictures still meet
  /// before their hit boxes do.
  static constexpr float max_stretch = 1.25F;
  float stretch = 1;

  Rect area() const { return {0, 0, to_vec(field_size).x, to_vec(field_size).y * stretch}; }
  Vec spread(Point place) const { return {to_vec(place).x, to_vec(place).y * stretch}; }
  Vec gather(Vec point) const { return {point.x, point.y / stretch}; }

  void show(const Event& event);

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  struct Blast {
    Vec at;
    float zoom;
    float age;  // In seconds. It has yet to begin while this is negative.
  };
  struct Wound {
    int32_t id;
    float seconds_left;
  };

  Vec place_of(const Body& body) const;
  bool wounded(const Enemy& enemy) const;
  void explode(Vec at, Size wreck, Colour paint);

  void draw_enemy(Painter& painter, const Enemy& enemy) const;
  void draw_boss_face(Painter& painter, const Enemy& boss, const Pose& pose) const;
  void draw_plane(Painter& painter) const;
  void draw_blasts(Painter& painter) const;

  const State& state_;
  const Round& round_;
  Particles& particles_;

  InplaceVector<Blast, 64> blasts_;
  InplaceVector<Wound, 16> wounds_;
  Blast shock_{.age = 1};
  float clock_ = 0;
  float bank_ = 0;  // From -1, hard left, to 1.
};

}  // namespace arcade::plane_war
