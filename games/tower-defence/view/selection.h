#pragma once

#include <optional>

#include "rules/state.h"

namespace arcade::tower_defence {

/// What the player is about to do. It belongs to the view, so a new round begins with none.
struct Selection {
  std::optional<TowerKind> held;  ///< Taken from the shop, and not yet put down.
  std::optional<Cell> aimed;      ///< Under the mouse or the finger.
  std::optional<Cell> chosen;     ///< A tower, or a plot for the next one bought.

  const Tower* chosen_tower(const State& state) const {
    const int index = chosen ? state.tower_at(*chosen) : -1;
    return index < 0 ? nullptr : &state.towers[index];
  }
};

}  // namespace arcade::tower_defence
