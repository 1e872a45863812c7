#pragma once

#include "rules/maps.h"
#include "rules/waves.h"

namespace arcade::tower_defence {

struct Tower {
  Cell cell;
  TowerKind kind{};
  uint8_t level = 0;
  int16_t reloading_ticks = 0;

  bool operator==(const Tower&) const = default;
  const TowerStats& stats() const { return tower_stats[kind][level]; }
  bool upgradable() const { return level + 1 < tower_levels; }
  const TowerStats& upgraded_stats() const { return tower_stats[kind][level + 1]; }
  /// Half of all that was paid for it.
  int32_t refund() const;
};

struct Enemy {
  EnemyKind kind{};
  uint8_t number = 0;  ///< Its place in the wave, so the oldest has the lowest.
  int16_t slowed_ticks = 0;
  int16_t stunned_ticks = 0;
  int32_t health = 0;
  int32_t distance = 0;  ///< Along the road.
  Spot spot;

  bool operator==(const Enemy&) const = default;
  /// How far it moves in the next tick.
  int32_t pace() const {
    return stunned_ticks > 0 ? 0 : enemy_stats[kind].speed / (slowed_ticks > 0 ? 2 : 1);
  }
};

enum class Phase : uint8_t {
  preparing,  ///< Until the player calls the first wave.
  fighting,
  resting,  ///< Between two waves.
};

struct State {
  uint8_t map_index = 0;
  Phase phase = Phase::preparing;
  int32_t lives = 0;
  int32_t gold = 0;
  int32_t kills = 0;
  int32_t wave_number = 0;      ///< Of the latest wave to start.
  int32_t toughness = 0;        ///< Its health, in percent of the catalogue's.
  int32_t spawned = 0;          ///< How many of it have left the burrow.
  int32_t countdown_ticks = 0;  ///< To the next enemy, or in a rest to the next wave.
  Lineup wave;
  Lineup next_wave;
  std::array<int16_t, skill_kinds> cooldown_ticks{};
  InplaceVector<Enemy, max_enemies> enemies;                 ///< Nearest the cake first.
  InplaceVector<Tower, field_size.x * field_size.y> towers;  ///< In the order built.

  bool operator==(const State&) const = default;
  const Map& map() const { return maps[map_index]; }
  int32_t waves_cleared() const { return wave_number - (phase == Phase::fighting ? 1 : 0); }
  /// An amount of health or damage, grown with the wave.
  int32_t toughened(int32_t amount) const {
    return static_cast<int32_t>(int64_t{amount} * toughness / 100);
  }
  /// The index of the tower on this cell, or -1.
  int tower_at(Cell cell) const;
  bool vacant(Cell cell) const { return map().is_plot(cell) && tower_at(cell) < 0; }
  bool can_use(Skill skill) const;
};

struct Event {
  enum class Kind : uint8_t {
    built,     ///< `tower` cost `amount`.
    upgraded,  ///< Likewise.
    sold,      ///< `tower` gave back `amount`.
    hit,       ///< `tower` hit `enemy`, after `amount` others in the same volley.
    killed,    ///< `enemy` paid `amount`.
    escaped,   ///< `enemy` reached the cake.
    wave,      ///< A wave began, and paid `amount`.
    cleared,   ///< The wave is over.
    skill,     ///< `skill` was used, and gave `amount` gold.
  };

  Kind kind{};
  Skill skill{};
  Tower tower;
  Enemy enemy;
  int32_t amount = 0;
};

}  // namespace arcade::tower_defence
