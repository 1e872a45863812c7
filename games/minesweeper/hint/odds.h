#pragma once

#include <optional>
#include <vector>

#include "hint/count.h"
#include "rules/board.h"

namespace arcade::minesweeper {

/// What counting every layout that fits a position says of each cell.
struct Odds {
  enum class Verdict : uint8_t { counted, impossible, too_tangled };

  Verdict verdict = Verdict::counted;
  std::optional<Cell>
      fault;  ///< If impossible: a number that cannot be met, unless it is the total.
  Count layouts;
  /// Row by row, the chance of a mine. Exactly 0 or 1 only where that is certain.
  std::vector<double> risks;
  int64_t nodes = 0;  ///< The work that it took.
};

/// Counts exactly, or gives up after a bounded number of nodes. `tiles` are as a `Reasoner`'s.
Odds count_layouts(const Tiles& tiles, int mines);

}  // namespace arcade::minesweeper
