#pragma once

#include "server/api/call.h"
#include "server/base/clock.h"

namespace arcade::server {

/// An allowance of `count`, which may be spent at once and comes back evenly over `period_ms`.
/// Allowances are in the database, so every server draws on the same ones.
struct Limit {
  std::string_view what;
  int64_t count;
  int64_t period_ms;

  /// In a write. Refuses the request if `who` has none left.
  void spend(Db& db, const Policy& policy, std::string_view who) const;
  void give_back(Db& db, const Policy& policy, std::string_view who) const;
};

/// Those by address leave room for several classes of 50 behind one router.
namespace limits {

constexpr Limit guests{"new guests from this address", 600, hour_ms};
constexpr Limit registrations{"registrations from this address", 300, hour_ms};
constexpr Limit guesses_by_address{"wrong passwords from this address", 300, 15 * minute_ms};
constexpr Limit guesses_at_name{"wrong passwords for this name", 100, hour_ms};
/// Lower than the last, so that one stranger cannot lock the owner out.
constexpr Limit guesses_at_name_by_address{"wrong passwords", 10, 15 * minute_ms};
constexpr Limit tickets{"new rounds", 120, 2 * minute_ms};
constexpr Limit comments{"comments", 20, 5 * minute_ms};
constexpr Limit edits{"changes", 120, 2 * minute_ms};

}  // namespace limits
}  // namespace arcade::server
