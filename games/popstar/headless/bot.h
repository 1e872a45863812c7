#pragma once

#include <optional>

#include "rules/rules.h"

namespace arcade::popstar {

/// Plays as a sensible person does: it saves the commonest colour for last.
class Bot {
 public:
  explicit Bot(uint64_t seed) : rng_{seed} {}
  std::optional<Rules::Action> next(const Rules::State& state);

 private:
  Rng rng_;
};

}  // namespace arcade::popstar
