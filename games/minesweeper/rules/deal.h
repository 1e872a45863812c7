#pragma once

#include "engine/core/rng.h"
#include "rules/board.h"

namespace arcade::minesweeper {

/// What kind of board a round asks for.
struct Level {
  Cell size;
  int32_t mines = 0;
  int32_t min_bbbv = 0;         ///< An easier board is dealt again.
  bool safe_cell_only = false;  ///< Mines may lie beside the first reveal.

  bool operator==(const Level&) const = default;
};

/// Lays the mines around a first reveal.
Mines deal(const Level& level, Cell first, Rng& rng);

}  // namespace arcade::minesweeper
