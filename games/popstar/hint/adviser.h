#pragma once

#include "hint/solver.h"

namespace arcade::popstar {

/// The first move of a strong line.
class Adviser {
 public:
  struct Question {
    Variant variant;
    Board board;  ///< It has a move.
  };
  using Answer = Cell;

  explicit Adviser(const Question& question)
      : solver_(question.variant, question.board, {.nodes = 600'000}) {}

  bool think() { return solver_.think(8000); }
  Answer answer() const { return solver_.best().moves.front(); }

 private:
  hint::Solver solver_;
};

}  // namespace arcade::popstar
