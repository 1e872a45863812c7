#pragma once

#include <bitset>
#include <optional>

#include "rules/rules.h"

namespace arcade::tower_defence {

/// A kind of player, for measuring the balance.
struct Habits {
  /// A careless player spends everything on any tower anywhere beside the road, and never upgrades
  /// or uses a skill.
  bool careless = false;
  std::bitset<tower_kinds> towers = 0b111111;  ///< The kinds that it will buy.
};

/// Buys whatever adds most for its price, and keeps Blast and Stun for emergencies.
class Bot {
 public:
  explicit Bot(uint64_t seed, Habits habits = {}) : rng_{seed}, habits_(habits) {}
  std::optional<Action> next(const State& state);

 private:
  struct Purchase {
    Action action;
    int32_t price = 0;
  };

  std::optional<Purchase> any_purchase(const State& state);
  std::optional<Purchase> best_purchase(const State& state);

  Rng rng_;
  Habits habits_;
  std::optional<Purchase> saving_for_;
};

}  // namespace arcade::tower_defence
