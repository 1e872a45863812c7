#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/geometry.h"

namespace arcade {

/// An upright rectangle: `Box{dog.centre, {32_fx, 24_fx}}`.
struct Box {
  Point centre;
  Point size;
};

struct Circle {
  Point centre;
  Fixed radius;
};

/// A box or a circle, held as a box with a rounded margin so that one test serves every pair.
/// Coordinates and sizes stay within ±16,000.
struct Shape {
  Point centre;
  Point half;  ///< From the centre to a corner, without the margin.
  Fixed margin;

  constexpr Shape() = default;
  constexpr Shape(Box box) : centre(box.centre), half{box.size.x / 2, box.size.y / 2} {}
  constexpr Shape(Circle circle) : centre(circle.centre), margin(circle.radius) {}

  constexpr bool operator==(const Shape&) const = default;
  /// From the centre to a corner of the bounding box.
  constexpr Point reach() const { return half + Point{margin, margin}; }

  static constexpr void fields(auto& self, auto&& visit) {
    visit(self.centre, self.half, self.margin);
  }
};

/// Exact. Shapes that only touch do not overlap.
constexpr bool overlap(const Shape& a, const Shape& b) {
  const Point apart = a.centre - b.centre;
  const Point gap = Point{abs(apart.x), abs(apart.y)} - a.half - b.half;
  if (gap.x < 0_fx && gap.y < 0_fx) return true;
  const int64_t margin = (a.margin + b.margin).raw;
  return raw_length_squared({std::max(gap.x, 0_fx), std::max(gap.y, 0_fx)}) < margin * margin;
}

}  // namespace arcade
