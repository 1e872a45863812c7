#pragma once

#include <vector>

#include "rules/board.h"

namespace arcade::minesweeper {

/// Finds numbers that, with the mine total, prove a cell safe, and of which none can be spared.
/// It prefers those near the cell.
class Proof {
 public:
  /// `cell` is one of a `CellChooser`'s safe cells.
  Proof(const Tiles& visible, int mines, Cell cell);

  /// Works for about `nodes` more, and says whether it is done.
  bool think(int64_t nodes = INT64_MAX);
  /// Enough for the proof at any time, and fewer as the thinking goes on.
  std::vector<Cell> numbers() const;

 private:
  bool holds(const Tiles& tiles);

  Tiles tiles_;
  int mines_;
  Cell cell_;
  std::vector<Cell> untried_;  ///< The farthest last.
  size_t batch_;               ///< How many to try to spare at once.
  int64_t nodes_ = 0;
};

}  // namespace arcade::minesweeper
