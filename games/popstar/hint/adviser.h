#pragma once

#include <vector>

#include "engine/match/input.h"
#include "hint/solver.h"

namespace arcade::popstar {

/// A strong line to the end of a board.
class Adviser {
 public:
  static constexpr int32_t hint_nodes = 600'000;
  /// For a line that is shown whole, which is worth a longer wait.
  static constexpr int32_t show_nodes = 2'000'000;

  struct Question {
    Variant variant;
    Board board;
    int32_t nodes;
  };
  using Answer = std::vector<Input>;

  explicit Adviser(const Question& question)
      : solver_(question.variant, question.board, {.nodes = question.nodes}) {}

  bool think() { return solver_.think(8000); }
  Answer answer() const {
    Answer line;
    for (const Cell move : solver_.best().moves) line.push_back(to_input(Rules::Action{move}));
    return line;
  }

 private:
  hint::Solver solver_;
};

}  // namespace arcade::popstar
