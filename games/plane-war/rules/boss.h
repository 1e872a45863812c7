#pragma once

#include <optional>

#include "rules/enemies.h"

namespace arcade::plane_war {

constexpr int32_t waves_per_boss = 3;
constexpr int32_t boss_kinds = 3;

/// Which of the bosses ends this wave.
constexpr int32_t boss_kind(int32_t wave) { return ((wave / waves_per_boss) - 1) % boss_kinds; }

enum class Pattern : uint8_t { fans, rings, walls, spiral, stream };

/// A boss winds up, fires one pattern, rests, and goes on to the next of its three.
struct Attack {
  static constexpr int32_t wind_up_ticks = 50;
  static constexpr int32_t firing_ticks = 150;
  static constexpr int32_t rest_ticks = 50;

  Pattern pattern;
  int32_t tick;  ///< Since the first shot, so negative during the wind-up.
};

/// Nothing while the boss arrives, rests or retreats.
std::optional<Attack> attack_of(const Enemy& boss, int32_t wave);
/// It has given up, and is off the top of the field.
bool has_fled(const Enemy& enemy);

Point next_boss_place(const Enemy& boss);
void fire_pattern(const Enemy& boss, const Gun& gun);

}  // namespace arcade::plane_war
