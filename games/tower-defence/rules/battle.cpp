#include "rules/battle.h"

#include <utility>

namespace arcade::tower_defence {
namespace {

bool leads(const Enemy& a, const Enemy& b) {
  return a.distance != b.distance ? a.distance > b.distance : a.number < b.number;
}

/// An insertion sort, since few overtake in one tick.
void sort_leader_first(State& state) {
  for (Enemy& enemy : state.enemies) {
    for (Enemy* at = &enemy; at != state.enemies.begin() && leads(at[0], at[-1]); --at) {
      std::swap(at[0], at[-1]);
    }
  }
}

void fire(Tower& tower, State& state, Events<Event>& events) {
  const TowerStats& stats = tower.stats();
  int hits = 0;
  for (Enemy& enemy : state.enemies) {
    if (!within(tower.cell, stats.range, enemy.spot) || enemy.health <= 0) continue;
    enemy.health -= stats.damage;
    if (slows(tower.kind)) enemy.slowed_ticks = slow_ticks;
    tower.reloading_ticks = stats.reload_ticks;
    events.push({.kind = Event::Kind::hit, .tower = tower, .enemy = enemy, .amount = hits});
    if (++hits == stats.targets) return;
  }
}

}  // namespace

void start_wave(State& state, Rng& course, Events<Event>& events) {
  const int32_t number = ++state.wave_number;
  const int32_t pay = number == 1 ? 0 : gold_per_wave * number;
  state.gold += pay;
  state.phase = Phase::fighting;
  state.toughness = health_percent(number) * state.map().toughness / 100;
  state.spawned = 0;
  state.countdown_ticks = 0;
  state.wave = std::exchange(state.next_wave, draw_wave(number + 1, course));
  events.push({.kind = Event::Kind::wave, .amount = pay});
}

void spawn(State& state) {
  const EnemyKind kind = state.wave[state.spawned];
  state.enemies.push_back({.kind = kind,
                           .number = static_cast<uint8_t>(state.spawned++),
                           .health = state.toughened(enemy_stats[kind].health)});
  state.countdown_ticks = spawn_gap_ticks;
}

void march(State& state, Events<Event>& events) {
  const Map& map = state.map();
  for (Enemy& enemy : state.enemies) {
    enemy.distance += enemy.pace();
    enemy.spot = map.spot_at(enemy.distance);
    if (enemy.slowed_ticks > 0) --enemy.slowed_ticks;
    if (enemy.stunned_ticks > 0) --enemy.stunned_ticks;
  }
  sort_leader_first(state);

  const int32_t end = map.road_length();
  while (state.lives > 0 && !state.enemies.empty() && state.enemies[0].distance >= end) {
    events.push({.kind = Event::Kind::escaped, .enemy = state.enemies[0]});
    state.enemies.erase(0);
    --state.lives;
  }
}

void open_fire(State& state, Events<Event>& events) {
  for (Tower& tower : state.towers) {
    if (tower.reloading_ticks > 0) --tower.reloading_ticks;
    if (tower.reloading_ticks == 0) fire(tower, state, events);
  }
}

void collect_bounties(State& state, Events<Event>& events) {
  state.enemies.erase_if([&](const Enemy& enemy) {
    if (enemy.health > 0) return false;
    const int32_t bounty = enemy_stats[enemy.kind].gold;
    state.gold += bounty;
    ++state.kills;
    events.push({.kind = Event::Kind::killed, .enemy = enemy, .amount = bounty});
    return true;
  });
}

}  // namespace arcade::tower_defence
