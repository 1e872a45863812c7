#pragma once

#include <cstdint>

#include "engine/core/geometry.h"

namespace arcade {

constexpr int64_t raw_dot(Point a, Point b) {
  return (int64_t{a.x.raw} * b.x.raw) + (int64_t{a.y.raw} * b.y.raw);
}

/// A body of a `DiscWorld`. It slides, and never turns or bounces.
struct Disc {
  Point at;
  Point velocity;  ///< Units a tick.
  Fixed radius;    ///< From the world's top speed to 128.
  int32_t mass = 1;
  int32_t tag = 0;  ///< The game's own.

  // The rest is the solver's to write.

  /// How deep it may still lie in its neighbours, having been added on top of them.
  Fixed slack;
  Point listed_at;  ///< Where it was when its neighbours were last looked for.
  uint8_t calm_ticks = 0;
  bool fresh = true;
  bool asleep = false;

  bool operator==(const Disc&) const = default;
};

/// The indices of two discs that may touch soon.
struct DiscPair {
  uint16_t a = 0;
  uint16_t b = 0;
};

}  // namespace arcade
