#pragma once

#include <algorithm>

#include "engine/physics/disc.h"

namespace arcade {

/// All that a substep needs of a disc, kept apart so that thousands stay in the cache.
struct DiscMotion {
  Point at;
  Point before;  ///< A substep ago.

  void coast() { *this = {at + at - before, at}; }
};

/// Keeps two discs apart.
///
/// It corrects the squared distance, which needs no root, no division and no normal: moving the
/// centres apart by `d (R² - d²) / 2R²` brings a distance `d` close to `R`, and never past it.
struct DiscContact {
  DiscPair pair;
  int32_t share = 0;  ///< The part of a correction that `a` takes, of 2^16.
  int64_t apart_squared = 0;
  int64_t inverse = 0;  ///< 2^62 / 2R².

  DiscContact() = default;
  DiscContact(DiscPair discs, const Disc& a, const Disc& b)
      : pair(discs), share((b.mass << 16) / (a.mass + b.mass)) {
    const int64_t apart = std::max(1, (a.radius + b.radius - std::max(a.slack, b.slack)).raw);
    apart_squared = apart * apart;
    inverse = (int64_t{1} << 61) / apart_squared;
  }

  void solve(DiscMotion* motions) const {
    Point& a = motions[pair.a].at;
    Point& b = motions[pair.b].at;
    const int64_t dx = (b.x - a.x).raw;
    const int64_t dy = (b.y - a.y).raw;
    const int64_t depth = apart_squared - (dx * dx) - (dy * dy);
    if (depth <= 0) return;
    const int64_t part = (depth * inverse) >> 32;
    const int64_t part_a = (part * share) >> 16;
    const auto along = [&](int64_t k) {
      return Point{{static_cast<int32_t>((dx * k) >> 30)}, {static_cast<int32_t>((dy * k) >> 30)}};
    };
    a -= along(part_a);
    b += along(part - part_a);
  }

  /// Whether the discs are well on their way to needing `solve_at_any_depth`.
  bool crushed(Point a, Point b) const { return 4 * raw_length_squared(b - a) < 3 * apart_squared; }
  /// Slower, and the same down to a distance of R / √3. Closer than that, `solve` would push less
  /// the deeper the discs lay, and let them merge.
  void solve_at_any_depth(DiscMotion* motions) const;
};

/// Keeps a disc's centre on its side of a line, for one tick. A wall never gives way.
struct WallContact {
  int32_t disc = 0;
  Point normal;
  int64_t least = 0;    ///< The least `raw_dot(centre, normal)` allowed.
  int64_t advance = 0;  ///< What the wall's motion adds to that in a substep.

  void solve(DiscMotion* motions) {
    least += advance;
    Point& at = motions[disc].at;
    const int64_t depth = least - raw_dot(at, normal);
    if (depth > 0) at += normal * Fixed{static_cast<int32_t>(depth >> 16)};
  }
};

}  // namespace arcade
