#pragma once

#include <algorithm>

#include "engine/physics/disc.h"

namespace arcade {

/// Discs that are linked by neighbours, for one step.
///
/// Substeps leave a squeezed pile springy. Whatever speed it gains while no mover pushes it can
/// only have come from that spring, and is not kept: the pile spreads, but never bounces or hums.
class DiscIsland {
 public:
  bool restless = false;
  bool pushed = false;

  /// Notes each disc's move, before any velocity is replaced.
  void count(const Disc& disc, Point move) {
    energy_ += disc.mass * (raw_dot(move, move) >> 16);
    allowed_ += disc.mass * (raw_dot(move, disc.velocity) >> 16);
    momentum_ += {int64_t{disc.mass} * move.x.raw, int64_t{disc.mass} * move.y.raw};
  }

  /// The part of a disc's move that becomes its velocity.
  Fixed kept(const Disc& disc, Point move) const {
    if (pushed) return 1_fx;
    // Going neither its own way nor the island's, it was squeezed out like a pip.
    const int64_t with_island =
        ((momentum_.x >> 8) * move.x.raw) + ((momentum_.y >> 8) * move.y.raw);
    if (raw_dot(move, disc.velocity) <= 0 && with_island <= 0) return {};
    // Collisions with no bounce turn velocities u into v such that Σ m v·v is at most Σ m v·u.
    if (energy_ <= allowed_) return 1_fx;
    return allowed_ > 0 ? Fixed{static_cast<int32_t>((allowed_ << 16) / energy_)} : Fixed{};
  }

 private:
  int64_t energy_ = 0;
  int64_t allowed_ = 0;
  Vec2<int64_t> momentum_;
};

}  // namespace arcade
