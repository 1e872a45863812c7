#pragma once

#include <optional>

#include "rules/rules.h"

namespace arcade::coin_pusher {

/// Plays as a practised person does: it feeds the middle of the table, times each prize to land
/// there, and saves an Extend for when the last coin is down.
class Bot {
 public:
  explicit Bot(uint64_t seed) : rng_{seed} {}
  std::optional<Rules::Action> next(const Rules::State& state);

 private:
  Rng rng_;
};

}  // namespace arcade::coin_pusher
