#pragma once

#include <string>

#include "engine/app/app.h"

namespace arcade {

/// What is on the screen, as JSON for tests: `texts`, the named `nodes` with their centres in CSS
/// pixels, and the view's own fields under `game`.
std::string describe_screen(App& app);

/// Frame time, draw calls and the rectangles that were repainted.
void draw_debug_overlay(Painter& painter, const Screen& screen, const DrawList& frame,
                        const DirtyRects::Boxes& dirty, float frame_ms);

}  // namespace arcade
