#pragma once

#include <optional>

#include "rules/rules.h"

namespace arcade::blocks {

/// Keeps the stack flat and without holes. It taps keys at a person's pace and grows careless
/// with the levels, so it finishes a sprint and loses an endless round.
class Bot {
 public:
  explicit Bot(uint64_t seed) : rng_{seed} {}
  std::optional<Rules::Action> next(const Rules::State& state);

 private:
  using Plan = InplaceVector<Move, 16>;

  struct Choice {
    Plan plan;
    int32_t worth = INT32_MIN;
  };

  Choice best_place(const Rules::State& state, Piece piece);
  Plan make_plan(const Rules::State& state);

  Rng rng_;
  Plan plan_;
  int32_t planned_piece_ = -1;
  int32_t wait_ticks_ = 0;
  std::optional<Move> pressed_;
};

}  // namespace arcade::blocks
