#pragma once

#include <array>
#include <cstdint>

#include "server/base/clock.h"

namespace arcade::server {

constexpr int64_t top_rows = 100;

enum class Period : uint8_t { all, week, day };

constexpr std::array periods{Period::all, Period::week, Period::day};

/// The days whose runs a board takes.
struct Days {
  Period period;
  int64_t first;
  int64_t last;

  static constexpr Days of(Period period, int64_t today) {
    if (period == Period::all) return {period, 0, INT32_MAX};
    if (period == Period::week) return {period, monday_of(today), monday_of(today) + 6};
    return {period, today, today};
  }

  /// A board's id needs no look-up, and the ids of boards that have ended come before all others.
  constexpr int64_t board(int64_t season) const {
    return last << 32 | int64_t{period == Period::week} << 31 | season;
  }
};

/// Those that a run of this day is for.
constexpr std::array<int64_t, periods.size()> boards_of(int64_t season, int64_t day) {
  const auto board = [&](Period period) { return Days::of(period, day).board(season); };
  return {board(Period::all), board(Period::week), board(Period::day)};
}

constexpr int64_t all_time_board(int64_t season) { return Days::of(Period::all, 0).board(season); }
constexpr int64_t first_open_board(int64_t today) { return Days::of(Period::day, today).board(0); }

}  // namespace arcade::server
