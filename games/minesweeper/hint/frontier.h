#pragma once

#include <vector>

#include "rules/board.h"

namespace arcade::minesweeper {

/// The unknown cells of a position, arranged for counting. In the tiles a flag is a proven mine.
struct Frontier {
  /// A number, less the proven mines beside it.
  struct Clue {
    Cell cell;
    int mines = 0;
    int room = 0;                 ///< The unknown cells beside it.
    InplaceVector<int, 8> boxes;  ///< Those cells, by box.
  };
  /// Cells that touch the same numbers, and so are as likely as each other to be mines.
  struct Box {
    Cells cells;
    InplaceVector<int, 8> clues;
  };

  explicit Frontier(const Tiles& tiles);

  /// The boxes in an order that keeps few clues half counted at any time.
  std::vector<int> counting_order() const;

  std::vector<Clue> clues;  ///< Without those that are satisfied and have no unknown cell.
  std::vector<Box> boxes;
  std::vector<Cell> inland;  ///< The unknown cells that touch no number.
};

}  // namespace arcade::minesweeper
