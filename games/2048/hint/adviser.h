#pragma once

#include "hint/expectimax.h"

namespace arcade::game_2048 {

/// The best slide on a board that has one.
class Adviser {
 public:
  using Question = Board;
  using Answer = Direction;

  explicit Adviser(const Board& board) { search_.start(board, Expectimax::hint_nodes); }

  bool think() { return search_.think(50'000); }
  Answer answer() const { return *search_.best(); }

 private:
  Expectimax search_;
};

}  // namespace arcade::game_2048
