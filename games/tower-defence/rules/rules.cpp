#include "rules/rules.h"

#include "rules/battle.h"

namespace arcade::tower_defence {
namespace {

constexpr int32_t lives_on_revival = 5;

bool pay(State& state, int32_t price) {
  if (state.gold < price) return false;
  state.gold -= price;
  return true;
}

bool build(State& state, TowerKind kind, Cell cell, Events<Event>& events) {
  if (kind >= tower_kinds || !state.vacant(cell)) return false;
  const Tower tower{.cell = cell, .kind = kind};
  if (!pay(state, tower.stats().price)) return false;
  state.towers.push_back(tower);
  events.push({.kind = Event::Kind::built, .tower = tower, .amount = tower.stats().price});
  return true;
}

bool upgrade(State& state, Cell cell, Events<Event>& events) {
  const int index = state.tower_at(cell);
  if (index < 0) return false;
  Tower& tower = state.towers[index];
  if (!tower.upgradable() || !pay(state, tower.upgraded_stats().price)) return false;
  ++tower.level;
  events.push({.kind = Event::Kind::upgraded, .tower = tower, .amount = tower.stats().price});
  return true;
}

bool sell(State& state, Cell cell, Events<Event>& events) {
  const int index = state.tower_at(cell);
  if (index < 0) return false;
  const Tower tower = state.towers[index];
  state.towers.erase(index);
  state.gold += tower.refund();
  events.push({.kind = Event::Kind::sold, .tower = tower, .amount = tower.refund()});
  return true;
}

bool use_skill(State& state, Skill skill, Rng& luck, Events<Event>& events) {
  if (skill >= skill_kinds || !state.can_use(skill)) return false;
  const int32_t present = skill == gift ? luck.between(1, largest_gift) : 0;
  state.gold += present - skill_stats[skill].price;
  state.cooldown_ticks[skill] = skill_stats[skill].cooldown_ticks;
  events.push({.kind = Event::Kind::skill, .skill = skill, .amount = present});
  for (Enemy& enemy : state.enemies) {
    if (skill == blast) enemy.health -= blast_damage;
    if (skill == stun) {
      enemy.health -= 1;
      enemy.stunned_ticks = stun_ticks;
    }
  }
  collect_bounties(state, events);
  return true;
}

}  // namespace

State Rules::start(const RoundSetup& setup, Random& random) {
  return {.map_index = static_cast<uint8_t>(setup.mode),
          .lives = setup.settings[1],
          .gold = setup.settings[0],
          .next_wave = draw_wave(1, random.course)};
}

bool Rules::apply(State& state, Action action, Random& random, Events<Event>& events) {
  switch (action.kind) {
    case Action::Kind::build:
      return build(state, static_cast<TowerKind>(action.item), action.cell, events);
    case Action::Kind::upgrade: return upgrade(state, action.cell, events);
    case Action::Kind::sell: return sell(state, action.cell, events);
    case Action::Kind::skill:
      return use_skill(state, static_cast<Skill>(action.item), random.play, events);
    case Action::Kind::call_wave:
      if (state.phase == Phase::fighting) return false;
      start_wave(state, random.course, events);
      return true;
  }
  return false;
}

void Rules::tick(State& state, Random& random, Events<Event>& events) {
  if (state.phase == Phase::preparing) return;
  for (int16_t& ticks : state.cooldown_ticks) {
    if (ticks > 0) --ticks;
  }
  if (state.countdown_ticks > 0) --state.countdown_ticks;
  if (state.countdown_ticks == 0) {
    if (state.phase == Phase::resting) start_wave(state, random.course, events);
    if (state.spawned < state.wave.size()) spawn(state);
  }
  march(state, events);
  if (state.lives == 0) return;
  open_fire(state, events);
  collect_bounties(state, events);

  if (state.phase == Phase::fighting && state.spawned == state.wave.size() &&
      state.enemies.empty()) {
    state.phase = Phase::resting;
    state.countdown_ticks = break_ticks;
    events.push({.kind = Event::Kind::cleared});
  }
}

bool Rules::revive(State& state) {
  if (state.lives > 0) return false;
  state.lives = lives_on_revival;
  state.enemies.clear();
  return true;
}

}  // namespace arcade::tower_defence
