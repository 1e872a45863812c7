#pragma once

#include <optional>

#include "hint/expectimax.h"
#include "rules/rules.h"

namespace arcade::game_2048 {

/// The hint's search, by default with just a glance at each move so that a round is quick.
class Bot {
 public:
  explicit Bot(uint64_t /*seed*/, int64_t nodes_per_move = 100) : nodes_per_move_(nodes_per_move) {}
  std::optional<Rules::Action> next(const Rules::State& state);

 private:
  int64_t nodes_per_move_;
  Expectimax search_;
};

}  // namespace arcade::game_2048
