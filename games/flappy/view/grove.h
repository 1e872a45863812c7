#pragma once

#include "engine/render/painter.h"
#include "rules/course.h"

namespace arcade::flappy {

/// The river valley and its bamboo, in the course's units.
struct Grove {
  Rect window;
  float travelled = 0;
  float evening = 0;  ///< From 0 to 1, as the pace rises.

  void draw_valley(Painter& painter) const;
  /// The ceiling and the ground, which cover the ends of the bamboo.
  void draw_bounds(Painter& painter) const;
};

/// `lag` units to the right of where the rules have it.
void draw_bamboo(Painter& painter, const Pipe& pipe, float lag);

}  // namespace arcade::flappy
