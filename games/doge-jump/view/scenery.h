#pragma once

#include "engine/render/painter.h"

namespace arcade::doge_jump {

/// The village behind the road, in the course's units with y downward from the ground.
struct Scenery {
  Rect window;
  float travelled = 0;
  float dusk = 0;  ///< From 0 at noon to 1 at night.

  void draw_sky(Painter& painter) const;
  void draw_land(Painter& painter) const;
};

}  // namespace arcade::doge_jump
