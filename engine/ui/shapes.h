#pragma once

#include "engine/render/painter.h"
#include "kit.h"  // The pictures of engine/ui/art, as `kit::play` and so on.

// The family's shapes, in any size and colour.

namespace arcade {

void draw_rounded(Painter& painter, const Rect& rect, float radius, Colour colour);
void draw_disc(Painter& painter, Vec centre, float radius, Colour colour);
/// The first `share` of a circle's line, clockwise from the top.
void draw_arc(Painter& painter, Vec centre, float radius, float width, Colour colour,
              float share = 1);
/// A glossy slab with a darker edge `depth` below it, as buttons are.
void draw_slab(Painter& painter, const Rect& rect, float radius, Colour colour, float depth = 4);
/// A picture with round corners, made by covering its own with the colour around it.
void draw_framed(Painter& painter, const Picture& picture, const Rect& rect, float radius,
                 Colour around);
/// A bar that is `share` full.
void draw_meter(Painter& painter, const Rect& rect, float share, Colour colour);

}  // namespace arcade
