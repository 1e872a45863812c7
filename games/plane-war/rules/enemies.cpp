#include "rules/enemies.h"

#include "rules/boss.h"

namespace arcade::plane_war {
namespace {

constexpr int32_t waves_to_double_health = 7;
/// Nobody shoots from so near that the shot could not be dodged.
constexpr Fixed point_blank = 130_fx;

constexpr int32_t bomber_arrives = 110;
constexpr int32_t bomber_leaves = bomber_arrives + 420;

/// A path that depends on height alone, so that a column of planes follows its leader.
Point winding(const Enemy& enemy, Fixed speed, int32_t wavelength) {
  const Fixed y = enemy.body.at.y + speed;
  return {enemy.lane + (enemy.swing * sin_turns(y / wavelength)), y};
}

/// A bomber sinks into view, patrols from side to side, and then presses on.
Point patrolling(const Enemy& enemy, Fixed speed) {
  if (enemy.age < bomber_arrives) return enemy.body.at + Point{0_fx, 1.4_fx};
  if (enemy.age >= bomber_leaves) return enemy.body.at + Point{0_fx, speed / 2};
  const Fixed round = Fixed::ratio(enemy.age - bomber_arrives, bomber_leaves - bomber_arrives);
  return {enemy.lane + (enemy.swing * sin_turns(round)), enemy.body.at.y};
}

Point next_place(const Enemy& enemy, Fixed speed) {
  switch (enemy.size) {
    case Size::scout: return winding(enemy, speed, 900);
    case Size::fighter: return winding(enemy, speed * 0.6_fx, 260);
    case Size::bomber: return patrolling(enemy, speed);
    case Size::boss: return next_boss_place(enemy);
  }
  return {};
}

void shoot_if_due(const Enemy& enemy, const Gun& gun) {
  if (enemy.size == Size::boss) return fire_pattern(enemy, gun);
  if (gun.state.plane.body.at.y - gun.muzzle.y < point_blank) return;
  if (enemy.size == Size::fighter && enemy.age % 100 == 45) gun.shoot(gun.aim());
  if (enemy.size == Size::bomber && enemy.age % bomber_arrives == 0) {
    gun.fan(gun.aim(), 3, 0.05_fx);
  }
}

}  // namespace

void send_enemy(State& state, Size size, Fixed lane, Fixed behind, Fixed swing) {
  const Build& build = build_of(size);
  const int32_t toughening = size == Size::scout ? 0 : build.health * (state.wave.number - 1);
  const int32_t health = build.health + (toughening / waves_to_double_health);
  state.launch(state.enemies, {.body = {.at = {lane, -behind - (build.hit_box.y / 2)}},
                               .size = size,
                               .health = health,
                               .full_health = health,
                               .lane = lane,
                               .swing = swing});
}

void fly_enemies(State& state, const Pace& pace, Events<Event>& events) {
  for (Enemy& enemy : state.enemies) {
    enemy.body.move_to(next_place(enemy, pace.enemy_speed));
    if (enemy.age == 0 && !in_field(enemy)) continue;
    ++enemy.age;
    const Point muzzle = enemy.body.at + Point{0_fx, build_of(enemy.size).hit_box.y / 2};
    shoot_if_due(enemy, {state, events, muzzle, pace.shot_speed});
  }
}

Point Gun::aim() const {
  const Point way = state.plane.body.at - muzzle;
  const Fixed distance = length(way);
  return distance < 1_fx ? Point{0_fx, 1_fx} : way / distance;
}

void Gun::shoot(Point direction) const {
  state.launch(state.shots, {{.at = muzzle, .step = direction * speed}});
  events.push({.kind = Event::Kind::enemy_fired, .at = muzzle});
}

void Gun::fan(Point direction, int32_t count, Fixed turns_apart) const {
  const Point across{-direction.y, direction.x};
  for (int32_t i = 0; i < count; ++i) {
    const Fixed turns = turns_apart * ((2 * i) - (count - 1)) / 2;
    shoot((direction * cos_turns(turns)) + (across * sin_turns(turns)));
  }
}

}  // namespace arcade::plane_war
