#pragma once

#include <algorithm>

#include "engine/core/geometry.h"

// Floating-point geometry, for views. Angles are in radians, clockwise, since y grows downward.

namespace arcade {

constexpr float pi = 3.14159265F;

/// The cosine and the sine, within 0.0001, in far less code and time than the C library's.
inline Vec direction(float angle) {
  // Half the angle is within a quarter turn of zero, where short series do. Squaring doubles it.
  const float turns = angle * (0.5F / pi);
  const float x = (turns - __builtin_rintf(turns)) * pi;
  const float square = x * x;
  const float sin =
      x * (0.9999966F + (square * (-0.1666483F + (square * (0.0083063F - (square * 0.0001836F))))));
  const float cos =
      0.9999933F + (square * (-0.4999124F + (square * (0.0414877F - (square * 0.0012712F)))));
  return {1 - (2 * sin * sin), 2 * sin * cos};
}
inline float sine(float angle) { return direction(angle).y; }
inline float length(Vec v) { return __builtin_sqrtf((v.x * v.x) + (v.y * v.y)); }

constexpr float lerp(float from, float to, float t) { return from + ((to - from) * t); }
constexpr Vec lerp(Vec from, Vec to, float t) { return from + ((to - from) * t); }
constexpr float saturate(float t) { return std::clamp(t, 0.F, 1.F); }

struct Rect {
  float x = 0, y = 0, width = 0, height = 0;

  static constexpr Rect around(Vec centre, Vec size) {
    return {centre.x - (size.x / 2), centre.y - (size.y / 2), size.x, size.y};
  }

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Vec size() const { return {width, height}; }
  /// The point at these fractions of the width and height.
  constexpr Vec at(float across, float down) const {
    return {x + (width * across), y + (height * down)};
  }
  constexpr Vec centre() const { return at(0.5F, 0.5F); }
  constexpr bool contains(Vec p) const {
    return p.x >= x && p.y >= y && p.x < right() && p.y < bottom();
  }
  constexpr Rect moved(Vec by) const { return {x + by.x, y + by.y, width, height}; }
  constexpr Rect inset(float by) const {
    return {x + by, y + by, width - (2 * by), height - (2 * by)};
  }
  /// The largest scale at which something of this size fits inside.
  constexpr float fit(Vec inner) const { return std::min(width / inner.x, height / inner.y); }

  /// Layout by slicing: each takes a strip off one side and gives it.
  constexpr Rect cut_top(float size) {
    y += size;
    height -= size;
    return {x, y - size, width, size};
  }
  constexpr Rect cut_bottom(float size) {
    height -= size;
    return {x, bottom(), width, size};
  }
  constexpr Rect cut_left(float size) {
    x += size;
    width -= size;
    return {x - size, y, size, height};
  }
  constexpr Rect cut_right(float size) {
    width -= size;
    return {right(), y, size, height};
  }
};

/// An affine map, as where it puts the two unit vectors and the origin.
struct Transform {
  Vec across{1, 0};
  Vec down{0, 1};
  Vec origin;

  Vec operator()(Vec p) const { return origin + (across * p.x) + (down * p.y); }
  bool upright() const { return across.y == 0 && down.x == 0; }

  /// The map of a child placed like this.
  Transform placed(Vec position, Vec scale, float angle) const {
    if (angle == 0) return {across * scale.x, down * scale.y, (*this)(position)};
    const Vec turn = direction(angle);
    return {((across * turn.x) + (down * turn.y)) * scale.x,
            ((down * turn.x) - (across * turn.y)) * scale.y, (*this)(position)};
  }

  /// The point that is mapped to `p`.
  Vec undo(Vec p) const {
    p -= origin;
    return Vec{(p.x * down.y) - (p.y * down.x), (p.y * across.x) - (p.x * across.y)} /
           ((across.x * down.y) - (across.y * down.x));
  }
};

}  // namespace arcade
