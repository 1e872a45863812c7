#pragma once

#include "engine/physics/box.h"

// The measures of the course. The ceiling is at y 0, and y grows downward.

namespace arcade::flappy {

constexpr Fixed ground_y = 388_fx;
constexpr Fixed bird_x = 100_fx;
constexpr Fixed bird_side = 24_fx;

constexpr Fixed first_pipe_x = 400_fx;
constexpr Fixed pipe_spacing = 200_fx;
constexpr Fixed pipe_width = 52_fx;
constexpr int32_t gap_height = 120;
constexpr int32_t first_gap_top = 134;
constexpr int32_t highest_gap_top = 74;
constexpr int32_t lowest_gap_top = 193;
/// From one gap to the next. With the cap on the pace, it keeps every course passable.
constexpr int32_t max_gap_shift = 60;
constexpr int32_t points_per_pipe = 10;

/// A pair of pipes, one from the ceiling and one from the ground.
struct Pipe {
  Fixed left;
  int32_t gap_top = first_gap_top;

  constexpr bool operator==(const Pipe&) const = default;
  constexpr Fixed gap_middle() const { return Fixed::of(gap_top + (gap_height / 2)); }
  constexpr bool passed() const { return left + pipe_width <= bird_x - (bird_side / 2); }
  constexpr Box upper() const { return between(0_fx, Fixed::of(gap_top)); }
  constexpr Box lower() const { return between(Fixed::of(gap_top + gap_height), ground_y); }
  constexpr Box between(Fixed top, Fixed bottom) const {
    return {{left + (pipe_width / 2), (top + bottom) / 2}, {pipe_width, bottom - top}};
  }
};

constexpr int32_t max_pace = 9;

/// In units and ticks.
struct Flight {
  Fixed scroll;
  Fixed gravity;
  Fixed flap;
};

/// Gravity and the flap grow together, so that a flap lifts the bird as far at every pace.
constexpr Flight flight_at(int32_t pace) {
  const int32_t m = pace - 1;
  return {.scroll = Fixed::ratio(200 + (25 * m), 100),
          .gravity = Fixed::ratio(18 + m, 100),
          .flap = -Fixed::ratio(400 + (10 * m), 100)};
}

}  // namespace arcade::flappy
