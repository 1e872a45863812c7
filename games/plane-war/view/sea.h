#pragma once

#include "engine/shell/view.h"

namespace arcade::plane_war {

/// Ripples, islands and clouds that pass below, `seconds` into the flight. `zoom` is the field's.
void draw_sea(Painter& painter, const Rect& screen, float zoom, float seconds);

}  // namespace arcade::plane_war
