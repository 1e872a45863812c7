#pragma once

#include "engine/shell/view.h"
#include "view/jelly.h"

namespace arcade::game_2048 {

/// The jellies in their tray, about its centre. They chase the rules' board from wherever they are,
/// so a move never has to wait for the one before.
class TrayView : public Node {
 public:
  static constexpr float pitch = 80;
  static constexpr float extent = (side * pitch) + 24;

  /// With `entrance`, the jellies pop in.
  TrayView(Parent parent, const Board& board, bool entrance);

  static Vec centre_of(Cell cell) { return (to_vec(cell) - Vec{1.5F, 1.5F}) * pitch; }

  /// Of every jelly that has not just merged.
  Mood mood = Mood::calm;

  /// The jellies that are at rest.
  Board settled() const;

  /// Ends the merges that are under way. Call it before a move's first event.
  void catch_up();
  void follow(const Event& event);
  /// The jellies press against a wall that does not give.
  void lean(Cell way);

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  struct Jelly {
    Rank rank = 0;
    Cell home;
    Vec from;
    float slid = 1;  ///< From 0 to 1, as is `grown`.
    float grown = 1;
    float wobble = 0;     ///< From 1 at a merge, to 0.
    bool merges = false;  ///< It vanishes into the jelly at `home` when it gets there.

    Vec at() const { return lerp(from, centre_of(home), ease::out(slid)); }
  };

  Jelly& jelly_at(Cell cell);
  void merge_arrivals(bool all);
  void draw_jellies(Painter& painter) const;

  InplaceVector<Jelly, 2 * side * side> jellies_;
  Vec leaning_;
  float lean_left_ = 0;
  Particles& particles_;
};

}  // namespace arcade::game_2048
