#pragma once

#include <utility>

#include "hint/expectimax.h"

namespace arcade::game_2048 {

/// The best slide on a board that has one.
class Adviser {
 public:
  using Question = Board;
  using Answer = Direction;

  explicit Adviser(const Board& board) { ask(board); }
  void ask(const Board& board) { waiting_ = board; }

  bool think() {
    if (!search_.prepare()) return false;
    if (waiting_) search_.start(*std::exchange(waiting_, std::nullopt), Expectimax::hint_nodes);
    return search_.think(20'000);
  }
  Answer answer() const { return *search_.best(); }

 private:
  Expectimax search_;
  std::optional<Board> waiting_;
};

}  // namespace arcade::game_2048
