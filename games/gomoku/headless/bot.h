#pragma once

#include <optional>

#include "rules/rules.h"

namespace arcade::gomoku {

class Bot {
 public:
  explicit Bot(uint64_t seed) : seed_(seed) {}
  /// Plays both sides: the player's, and the rival's as `oppose` would.
  std::optional<Rules::Action> next(const Rules::State& state) const;
  /// The computer's move, if it is its turn.
  static std::optional<Rules::Action> oppose(const Rules::State& state, const RoundSetup& setup);

 private:
  uint64_t seed_;
};

}  // namespace arcade::gomoku
