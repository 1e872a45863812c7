#pragma once

#include <optional>

#include "rules/rules.h"

namespace arcade::doge_jump {

/// Jumps to pass over the middle of each rock, and for the packets that leave it time to land.
/// Its timing is a little off, and more so as it tires.
class Bot {
 public:
  explicit Bot(uint64_t seed) : rng_{seed} {}
  std::optional<Rules::Action> next(const Rules::State& state);

 private:
  Rng rng_;
  int32_t lateness_ = 0;  ///< Of the next jump, in ticks.
};

}  // namespace arcade::doge_jump
