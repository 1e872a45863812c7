#include "engine/physics/wall_edge.h"

#include "engine/core/log.h"
#include "engine/physics/disc.h"

namespace arcade {

WallEdge WallEdge::between(Point from, Point to, int32_t wall) {
  expect(from != to);
  return {.from = from, .to = to, .direction = (to - from) / length(to - from), .wall = wall};
}

WallEdge::Away WallEdge::away(Point point) const {
  const bool before = raw_dot(point - from, direction) < 0;
  if (before || raw_dot(point - to, direction) > 0) {
    const Point offset = point - (before ? from : to);
    const Fixed distance = length(offset);
    return {offset / distance, distance};
  }
  const Point normal{-direction.y, direction.x};
  const Fixed height{static_cast<int32_t>(raw_dot(point - from, normal) >> 16)};
  return {height.raw < 0 ? -normal : normal, abs(height)};
}

bool WallEdge::within(Point point, Fixed distance) const {
  // The edge's line first, which takes no root.
  const int64_t height = raw_dot(point - from, {-direction.y, direction.x}) >> 16;
  return height * height < int64_t{distance.raw} * distance.raw && away(point).distance < distance;
}

}  // namespace arcade
