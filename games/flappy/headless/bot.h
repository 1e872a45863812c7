#pragma once

#include <optional>

#include "rules/rules.h"

namespace arcade::flappy {

/// Flaps as it sinks to a line low in the next gap. It misjudges that line a little, and more with
/// every pipe.
class Bot {
 public:
  explicit Bot(uint64_t seed) : rng_{seed} {}
  std::optional<Rules::Action> next(const Rules::State& state);

 private:
  Rng rng_;
  int32_t misjudged_ = 0;  ///< For the next flap, in units.
  int32_t rest_ticks_ = 0;
};

}  // namespace arcade::flappy
