#pragma once

#include <array>

#include "engine/physics/box.h"

// The measures of the course. Positions are centres, and y grows upward.

namespace arcade::doge_jump {

constexpr Fixed dog_x = 108_fx;
/// The dog's centre when it runs.
constexpr Fixed running_y = 256_fx;
constexpr Point dog_size{32_fx, 24_fx};

constexpr int32_t jump_ticks = 36;
/// A tap this near the end of a jump is kept for the landing.
constexpr int32_t early_tap_ticks = 6;

/// A parabola that peaks at 100.
constexpr Fixed jump_height(int32_t tick) {
  return Fixed::ratio(100 * tick * (jump_ticks - tick), 324);
}

constexpr Point packet_entry{400_fx, running_y + 76_fx};
constexpr Point packet_size{28_fx, 28_fx};
constexpr int32_t points_per_packet = 100;

enum class RockKind : uint8_t { single, tall, pair, ridge };

struct RockShape {
  Point size;
  /// A long rock needs speed to be cleared, so each kind waits for a pace.
  int32_t first_pace;
};

/// In the order of `RockKind`.
constexpr std::array<RockShape, 4> rock_shapes{{
    {{30_fx, 30_fx}, 1},
    {{30_fx, 50_fx}, 3},
    {{64_fx, 30_fx}, 5},
    {{96_fx, 30_fx}, 8},
}};

/// Every kind enters with its front at one place, and stands on one line.
constexpr Box entering_rock(RockKind kind) {
  const Point size = rock_shapes[static_cast<int>(kind)].size;
  return {{405_fx + (size.x / 2), running_y - 15_fx + (size.y / 2)}, size};
}

constexpr int32_t max_pace = 9;
constexpr int32_t ticks_per_pace = 900;

/// Units a tick.
constexpr Fixed speed_at(int32_t pace) { return Fixed::ratio(9 + pace, 3); }

}  // namespace arcade::doge_jump
