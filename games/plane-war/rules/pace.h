#pragma once

#include <algorithm>

#include "engine/match/game_info.h"
#include "rules/state.h"

namespace arcade::plane_war {

/// How fast things go now. Speeds are in units a tick.
struct Pace {
  Fixed enemy_speed;
  int32_t enemy_interval_ticks;
  int32_t fire_interval_ticks;
  Fixed bullet_speed;
  Fixed shot_speed;
};

/// Classic quickens with every few kills, and Waves with every wave.
inline Pace pace_of(const State& state) {
  const auto per_second = [](int32_t units) { return Fixed::of(units) / ticks_per_second; };
  if (state.variant == Variant::classic) {
    const int32_t kills = state.tally.kills;
    return {.enemy_speed = per_second(std::min(400, 60 + (20 * (kills / 3)))),
            .enemy_interval_ticks = std::max(12, 72 - (3 * (kills / 3))),
            .fire_interval_ticks = std::max(6, 24 - (3 * (kills / 5))),
            .bullet_speed = per_second(std::min(600, 100 + (20 * (kills / 10))))};
  }
  const int32_t wave = state.wave.number;
  return {.enemy_speed = per_second(std::min(400, 110 + (12 * wave))),
          .enemy_interval_ticks = std::max(36, 108 - (5 * wave)),
          .fire_interval_ticks = 9,
          .bullet_speed = per_second(720),
          .shot_speed = per_second(std::min(330, 135 + (9 * wave)))};
}

}  // namespace arcade::plane_war
