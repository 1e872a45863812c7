#pragma once

#include "engine/shell/view.h"
#include "rules/state.h"

namespace arcade::plane_war {

/// The instruments around the field: above and below it on a phone, and at its sides on a desktop.
class Cockpit : public Node {
 public:
  /// The least room that it needs above and below the field on an upright screen.
  static constexpr float head = 62;
  static constexpr float foot = 62;

  Cockpit(Parent parent, const State& state, const Round& round, Callback<void()> drop_bomb);

  /// `field` is where the field is on the screen.
  void surround(const Rect& field);
  /// Call it after every action and tick.
  void refresh();

  void draw(Painter& painter) const override;

 private:
  void draw_panels(Painter& painter) const;
  void draw_multiplier(Painter& painter) const;
  void draw_progress(Painter& painter) const;
  void draw_equipment(Painter& painter) const;
  void draw_lesson(Painter& painter) const;

  const State& state_;
  const Round& round_;
  Callback<void()> drop_bomb_;
  Counter& score_;
  Button& bomb_;
  int64_t counted_;

  Rect field_;
  Vec multiplier_at_;
  Vec progress_at_;
  Vec equipment_at_;
};

}  // namespace arcade::plane_war
