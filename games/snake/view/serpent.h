#pragma once

#include "engine/render/painter.h"
#include "rules/rules.h"

namespace arcade::snake {

/// The snake's picture, in cells, with whole numbers at their centres.
struct Serpent {
  const Rules::State& state;
  /// How much of the latest step has been shown, from 0 to 1.
  float glide = 1;
  /// How many cells behind the head the latest fruit has slid.
  float swallowed = 0;
  const Picture& face;
  float facing = 0;  ///< In radians.

  void draw(Painter& painter) const;
};

}  // namespace arcade::snake
