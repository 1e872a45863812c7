#pragma once

#include <optional>

#include "rules/rules.h"

namespace arcade::plane_war {

/// Lines up on enemies, fetches pick-ups, dodges, and bombs when cornered. Like a person, it looks
/// only six times a second and overlooks some dangers, so the later waves beat it.
class Bot {
 public:
  explicit Bot(uint64_t seed) : rng_{seed} {}
  std::optional<Rules::Action> next(const State& state);

 private:
  Rng rng_;
  int32_t wait_ticks_ = 0;
};

}  // namespace arcade::plane_war
