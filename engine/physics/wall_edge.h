#pragma once

#include "engine/core/geometry.h"

namespace arcade {

/// One side of a wall's outline. It is solid from both sides, so an outline may hold discs in or
/// keep them out, wound either way.
struct WallEdge {
  /// The way from the edge's nearest point to some other point.
  struct Away {
    Point normal;
    Fixed distance;
  };

  Point from;
  Point to;
  Point direction;
  Point velocity;  ///< How far it goes in the next step.
  int32_t wall = 0;

  static WallEdge between(Point from, Point to, int32_t wall);

  bool operator==(const WallEdge&) const = default;
  Away away(Point point) const;
  bool within(Point point, Fixed distance) const;
};

}  // namespace arcade
