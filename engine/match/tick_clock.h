#pragma once

#include <algorithm>

#include "engine/match/game_info.h"

namespace arcade {

/// Turns the time between frames, at any display rate, into 60 ticks a second.
class TickClock {
 public:
  /// After a stall the game is slow for a moment, and does not race ahead unseen.
  static constexpr double longest_frame_ms = 100;

  /// Gives the number of ticks that are now due.
  int pass(double milliseconds, double speed = 1) {
    owed_ += std::min(milliseconds, longest_frame_ms) * speed * ticks_per_second / 1000;
    // Sums of frame times fall a hair short of whole ticks.
    const auto due = static_cast<int>(owed_ + 1e-4);
    owed_ -= due;
    return due;
  }

  /// How far the present is past the latest tick, from 0 to 1.
  float blend() const { return static_cast<float>(std::max(owed_, 0.0)); }

 private:
  double owed_ = 0;
};

}  // namespace arcade
