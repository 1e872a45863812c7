#pragma once

// The numbers of towers, enemies and skills. The README says how they were balanced.

#include <array>
#include <cstdint>

namespace arcade::tower_defence {

enum TowerKind : uint8_t { frost, scatter, rapid, blizzard, sniper, flame, tower_kinds };
enum EnemyKind : uint8_t { walker, helmet, bucket, shield, vaulter, charger, giant, enemy_kinds };
enum Skill : uint8_t { blast, stun, gift, skill_kinds };

constexpr int max_enemies = 60;
constexpr int tower_levels = 3;
constexpr int32_t slow_ticks = 300;
constexpr int32_t stun_ticks = 360;
constexpr int32_t blast_damage = 100;
constexpr int32_t largest_gift = 100;

struct TowerStats {
  int16_t price;  ///< Of building it, or of the upgrade to this level.
  int16_t range;  ///< In thousandths of a cell.
  int16_t damage;
  int16_t reload_ticks;
  int16_t targets;
};

inline constexpr std::array<std::array<TowerStats, tower_levels>, tower_kinds> tower_stats{{
    {{{200, 2300, 1, 54, 1}, {250, 2600, 2, 48, 2}, {450, 3000, 3, 42, 3}}},
    {{{400, 2600, 4, 60, 3}, {500, 2800, 8, 56, 3}, {900, 3000, 13, 52, 4}}},
    {{{450, 2800, 2, 15, 1}, {550, 3000, 3, 10, 1}, {1000, 3200, 4, 7, 1}}},
    {{{600, 2800, 2, 72, 9}, {600, 3000, 4, 64, 9}, {1000, 3500, 7, 56, 9}}},
    {{{800, 4500, 11, 72, 1}, {900, 5000, 22, 68, 1}, {1500, 5500, 37, 64, 1}}},
    {{{800, 2300, 10, 96, max_enemies},
      {900, 2500, 19, 90, max_enemies},
      {1500, 2900, 31, 84, max_enemies}}},
}};

constexpr bool slows(TowerKind kind) { return kind == frost || kind == blizzard; }

struct EnemyStats {
  int16_t health;  ///< In the first wave, before the map toughens it.
  int16_t speed;   ///< In thousandths of a cell a tick. Even, so that half of it is exact.
  int16_t gold;
};

inline constexpr std::array<EnemyStats, enemy_kinds> enemy_stats{{
    {10, 34, 15},
    {20, 34, 20},
    {32, 30, 30},
    {42, 40, 40},
    {20, 80, 40},
    {64, 60, 60},
    {220, 26, 200},
}};

struct SkillStats {
  int16_t price;
  int16_t cooldown_ticks;
};

inline constexpr std::array<SkillStats, skill_kinds> skill_stats{
    {{300, 1800}, {500, 3600}, {0, 1800}}};

}  // namespace arcade::tower_defence
