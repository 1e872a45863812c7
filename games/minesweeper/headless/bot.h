#pragma once

#include <optional>

#include "rules/rules.h"

namespace arcade::minesweeper {

/// Plays by the numbers, and sees no more than a player does.
class Bot {
 public:
  explicit Bot(uint64_t seed) : rng_{~seed} {}
  std::optional<Rules::Action> next(const Rules::State& state);

 private:
  Rng rng_;
};

}  // namespace arcade::minesweeper
