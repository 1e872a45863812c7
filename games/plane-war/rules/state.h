#pragma once

#include <array>
#include <cstdint>

#include "engine/core/inplace_vector.h"
#include "engine/physics/colliders.h"

namespace arcade::plane_war {

constexpr Point field_size{480_fx, 640_fx};

/// In the order of `modes`.
enum class Variant : uint8_t { waves, classic };

/// Whatever flies.
struct Body {
  int32_t id = 0;
  Point at;    ///< Its centre.
  Point step;  ///< How far it moves, or has just moved, in a tick.

  bool operator==(const Body&) const = default;
  void move_to(Point next) {
    step = next - at;
    at = next;
  }
};

enum class Size : uint8_t { scout, fighter, bomber, boss };

struct Enemy {
  Body body;
  Size size{};
  int32_t health = 1;
  int32_t full_health = 1;
  int32_t age = 0;  ///< Ticks in the field.
  Fixed lane;       ///< The x that its path swings about.
  Fixed swing;

  bool operator==(const Enemy&) const = default;
};

/// One of the player's bullets or of the enemy's shots.
struct Missile {
  Body body;
  bool spent = false;

  bool operator==(const Missile&) const = default;
};

enum class Gift : uint8_t { double_shot, shield, bomb };

struct Pickup {
  Body body;
  Gift gift{};
  bool taken = false;

  bool operator==(const Pickup&) const = default;
};

struct Plane {
  static constexpr int32_t max_guns = 3;
  static constexpr int32_t max_bombs = 3;

  Body body{.at = {240_fx, 580_fx}};
  Cell target{240, 580};  ///< Where it is flying to, while no key is held.
  Cell heading;           ///< Of the held keys: -1, 0 or 1 on each axis.
  int32_t heading_ticks = 0;
  int32_t reload_ticks = 0;
  int32_t guns = 1;
  int32_t bombs = 0;
  bool shield = false;
  int32_t grace_ticks = 0;  ///< Nothing hurts it while these last.
  bool crashed = false;

  bool operator==(const Plane&) const = default;
};

struct WaveProgress {
  int32_t number = 0;  ///< From 1, once the round has begun.
  int32_t squads_sent = 0;
  int32_t wait_ticks = 0;
  bool boss_sent = false;

  bool operator==(const WaveProgress&) const = default;
};

struct Tally {
  static constexpr int32_t kills_per_multiplier = 10;
  static constexpr int32_t max_multiplier = 5;

  int32_t points = 0;
  int32_t kills = 0;
  int32_t escapes = 0;
  int32_t streak = 0;  ///< Kills, less what escapes have taken back.

  bool operator==(const Tally&) const = default;
  int32_t multiplier() const { return 1 + (streak / kills_per_multiplier); }
};

enum class Tag : uint8_t { hull, cockpit, slipstream, bullet, enemy, shot, pickup };

/// Every list is oldest first.
struct State {
  Variant variant{};
  Plane plane;
  InplaceVector<Missile, 48> bullets;
  InplaceVector<Enemy, 36> enemies;
  InplaceVector<Missile, 96> shots;
  InplaceVector<Pickup, 4> pickups;
  Colliders<Tag, 3 + 48 + 36 + 96 + 4> colliders;
  WaveProgress wave;
  Tally tally;
  int32_t last_id = 0;

  bool operator==(const State&) const = default;

  /// Gives the thing its id. What finds no room never appears.
  template <class Thing, int Capacity>
  void launch(InplaceVector<Thing, Capacity>& list, const Thing& thing) {
    if (!list.full()) list.push_back(thing).body.id = ++last_id;
  }
};

struct Event {
  enum class Kind : uint8_t {
    fired,
    enemy_fired,
    damaged,    ///< The enemy with the id `number`, by a bullet `at`.
    destroyed,  ///< An enemy of `size`, for `number` points.
    escaped,
    grazed,
    picked_up,  ///< `gift`, or `number` points if the plane had no room for it.
    multiplied,
    bombed,
    shield_lost,
    crashed,
    wave_began,
    boss_coming,
  };

  Kind kind{};
  Point at;
  int32_t number = 0;
  Size size{};
  Gift gift{};
};

}  // namespace arcade::plane_war
