#pragma once

#include "engine/render/painter.h"
#include "rules/rules.h"

// The board, in cells, with whole numbers at their centres.

namespace arcade::snake {

constexpr Rect lawn{-0.5F, -0.5F, side, side};
constexpr Rect walled_lawn = lawn.inset(-1);

/// With the fruit's row and column marked, since cells are too small to count.
void draw_lawn(Painter& painter, const Rules::State& state);
/// `raised` is from 0, open, to 1, solid.
void draw_walls(Painter& painter, const Rules::State& state, float raised);
/// `grown` is from 0 to 1.
void draw_fruit(Painter& painter, const Rules::State& state, float grown, float seconds);
/// What shifting walls will do next, and when. In the screen's units.
void draw_wall_clock(Painter& painter, const Rules::State& state, const Rect& rect);

/// The warning flashes and beeps at this interval.
constexpr int32_t flash_ticks = 30;

}  // namespace arcade::snake
