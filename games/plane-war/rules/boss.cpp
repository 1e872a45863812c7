#include "rules/boss.h"

namespace arcade::plane_war {
namespace {

constexpr int32_t attack_ticks = Attack::wind_up_ticks + Attack::firing_ticks + Attack::rest_ticks;
constexpr int32_t boss_arrives = 100;
/// A boss that stayed for ever would be an endless source of near misses.
constexpr int32_t boss_retreats = boss_arrives + (12 * attack_ticks);
constexpr Fixed boss_station_y = 120_fx;
constexpr int32_t boss_sway_ticks = 520;

constexpr std::array<std::array<Pattern, 3>, boss_kinds> repertoires{{
    {Pattern::fans, Pattern::rings, Pattern::walls},
    {Pattern::spiral, Pattern::stream, Pattern::fans},
    {Pattern::walls, Pattern::spiral, Pattern::rings},
}};

Point bearing(Fixed turns) { return {sin_turns(turns), cos_turns(turns)}; }

/// A level row that widens as it falls, with a gap three shots wide.
void fire_wall(const Gun& gun, int32_t gap) {
  for (int32_t i = -12; i <= 12; ++i) {
    if (i < gap - 1 || i > gap + 1) gun.shoot(Point{0.065_fx * i, 0.9_fx});
  }
}

}  // namespace

std::optional<Attack> attack_of(const Enemy& boss, int32_t wave) {
  if (boss.age < boss_arrives || boss.age >= boss_retreats) return std::nullopt;
  const int32_t fought = boss.age - boss_arrives;
  const int32_t tick = (fought % attack_ticks) - Attack::wind_up_ticks;
  if (tick >= Attack::firing_ticks) return std::nullopt;
  return Attack{repertoires[boss_kind(wave)][(fought / attack_ticks) % 3], tick};
}

bool has_fled(const Enemy& enemy) { return enemy.age >= boss_retreats && !in_field(enemy); }

Point next_boss_place(const Enemy& boss) {
  const Point at = boss.body.at;
  if (boss.age >= boss_retreats) return at - Point{0_fx, 2_fx};
  const Fixed sway = sin_turns(Fixed::ratio(boss.age, boss_sway_ticks));
  return {boss.lane + (boss.swing * sway), at.y + ((boss_station_y - at.y) / 30)};
}

void fire_pattern(const Enemy& boss, const Gun& gun) {
  const auto attack = attack_of(boss, gun.state.wave.number);
  if (!attack || attack->tick < 0) return;
  const int32_t tick = attack->tick;
  switch (attack->pattern) {
    case Pattern::fans:
      if (tick % 40 == 0) gun.fan(gun.aim(), 5, 0.045_fx);
      break;
    case Pattern::rings:
      // Each ring flies through the gaps of the one before.
      if (tick % 40 == 0) gun.fan(bearing(Fixed::ratio(tick, 40 * 36)), 18, Fixed::ratio(1, 18));
      break;
    case Pattern::walls:
      // The gap is on the boss's way back to the middle, so it is always in the field.
      if (tick % 70 == 0)
        fire_wall(gun, (gun.muzzle.x < boss.lane ? 1 : -1) * (tick == 70 ? 4 : 1));
      break;
    case Pattern::spiral:
      if (tick % 7 == 0) gun.fan(bearing(Fixed::ratio(tick, 170)), 3, Fixed::ratio(1, 3));
      break;
    case Pattern::stream:
      if (tick % 50 < 30 && tick % 6 == 0) gun.shoot(gun.aim() * 1.3_fx);
      break;
  }
}

}  // namespace arcade::plane_war
