#pragma once

#include <algorithm>
#include <optional>

#include "rules/rules.h"

namespace arcade::starter {

/// Plays for the tests and for `arcade play --bot`. Its aim worsens, so that its rounds end.
class Bot {
 public:
  explicit Bot(uint64_t seed) : rng_{seed} {}

  /// Nothing lets a tick pass.
  std::optional<Rules::Action> next(const Rules::State& state) {
    if (!state.arrived || abs(state.offset() - aim_) > abs(state.speed)) return std::nullopt;
    const int32_t error = std::min(4 + state.height, 100);
    aim_ = Fixed::of(rng_.between(-error, error));
    return Rules::Action{};
  }

 private:
  Rng rng_;
  Fixed aim_;
};

}  // namespace arcade::starter
