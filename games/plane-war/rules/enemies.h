#pragma once

#include "engine/match/rules.h"
#include "rules/pace.h"

namespace arcade::plane_war {

struct Build {
  Point hit_box;
  int32_t health;  ///< In the first wave.
  int32_t points;
};

inline constexpr std::array<Build, 4> builds{{
    {{30_fx, 30_fx}, 1, 10},
    {{48_fx, 38_fx}, 5, 50},
    {{96_fx, 56_fx}, 22, 200},
    {{164_fx, 76_fx}, 190, 1000},
}};

constexpr const Build& build_of(Size size) { return builds[static_cast<int>(size)]; }

/// Whether any of it has come in over the top edge.
inline bool in_field(const Enemy& enemy) {
  return enemy.body.at.y > -build_of(enemy.size).hit_box.y / 2;
}

/// Sends in an enemy, `behind` units after one that enters at once.
void send_enemy(State& state, Size size, Fixed lane, Fixed behind = {}, Fixed swing = {});
/// Moves each enemy along its path, and lets it shoot.
void fly_enemies(State& state, const Pace& pace, Events<Event>& events);

/// An enemy's gun on one tick.
struct Gun {
  State& state;
  Events<Event>& events;
  Point muzzle;
  Fixed speed;

  /// The direction of the plane, one unit long.
  Point aim() const;
  void shoot(Point direction) const;
  /// `count` shots that are `turns_apart`, centred on `direction`.
  void fan(Point direction, int32_t count, Fixed turns_apart) const;
};

}  // namespace arcade::plane_war
