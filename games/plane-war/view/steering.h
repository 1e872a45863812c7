#pragma once

#include <optional>

#include "engine/shell/view.h"
#include "rules/rules.h"

namespace arcade::plane_war {

/// Gathers the mouse, a finger and the keys into one action for each tick.
class Steering {
 public:
  /// `pointer` is in the field's units.
  void feel(const Pointer& pointer, const Plane& plane);
  /// Returns whether the key steers.
  bool feel(const Key& key);

  Rules::Action next(const State& state, Cell held_direction);

 private:
  std::optional<Vec> goal_;    // Of the pointer, until a key takes over.
  std::optional<int> finger_;  // The newest steers. When it lifts, any other takes over.
  Cell tapped_;                // Since the last tick, so that the shortest press counts.
};

}  // namespace arcade::plane_war
