#pragma once

#include "engine/render/painter.h"

namespace arcade::gomoku {

/// The scenery behind the table, with the foot of its mountains at `horizon`.
void draw_garden(Painter& painter, const Rect& whole, float horizon);

}  // namespace arcade::gomoku
