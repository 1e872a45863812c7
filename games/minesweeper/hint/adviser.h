#pragma once

#include <optional>
#include <vector>

#include "hint/chooser.h"
#include "hint/proof.h"

namespace arcade::minesweeper {

/// A safe cell and the numbers that prove it, or else the best guess and every cell's risk.
class Adviser {
 public:
  struct Question {
    Tiles tiles;  ///< Of a round that has not ended.
    int32_t mines;
  };
  struct Answer {
    Cell cell;
    std::vector<Cell> proof;
    std::vector<uint8_t> percents;  ///< Row by row. Empty if the cell is safe.
  };

  explicit Adviser(const Question& question)
      : question_(question), chooser_(question.tiles, question.mines) {}

  bool think();
  Answer answer() const;

 private:
  Question question_;
  CellChooser chooser_;
  std::optional<Proof> proof_;
};

}  // namespace arcade::minesweeper
