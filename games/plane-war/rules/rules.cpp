#include "rules/rules.h"

#include <algorithm>

#include "rules/combat.h"
#include "rules/enemies.h"
#include "rules/plane.h"
#include "rules/waves.h"

namespace arcade::plane_war {
namespace {

constexpr int32_t grace_after_revive_ticks = 180;

bool fly_to(Plane& plane, Cell place) {
  if (place != keep_inside(place) || (place == plane.target && plane.heading == Cell{}))
    return false;
  plane.target = place;
  plane.heading = {};
  return true;
}

bool head(Plane& plane, Cell heading) {
  const auto is_direction = [](int32_t n) { return n >= -1 && n <= 1; };
  if (!is_direction(heading.x) || !is_direction(heading.y) || heading == plane.heading)
    return false;
  // Speed is kept through a turn, but not through a stop or a reversal.
  if ((heading.x * plane.heading.x) + (heading.y * plane.heading.y) <= 0) plane.heading_ticks = 0;
  plane.heading = heading;
  return true;
}

void drift(auto& things) {
  for (auto& thing : things) thing.body.at += thing.body.step;
}

}  // namespace

Rules::Action Rules::follow(const State& state, Cell pointer) {
  return {Verb::fly_to, step_toward(state.plane, pointer)};
}

State Rules::start(const RoundSetup& setup, Random& /*random*/) {
  const auto variant = static_cast<Variant>(setup.mode);
  const bool equipped = variant == Variant::waves;
  return {.variant = variant, .plane = {.bombs = equipped ? 1 : 0, .shield = equipped}};
}

bool Rules::apply(State& state, Action action, Random& random, Events<Event>& events) {
  switch (action.verb) {
    case Verb::fly_to: return fly_to(state.plane, action.to);
    case Verb::head: return head(state.plane, action.to);
    case Verb::bomb: return drop_bomb(state, random.play, events);
  }
  return false;
}

void Rules::tick(State& state, Random& random, Events<Event>& events) {
  const Pace pace = pace_of(state);
  fly_plane(state.plane);

  fire_guns(state, pace, events);
  send_waves(state, pace, random.course, events);

  for (Missile& bullet : state.bullets) bullet.body.step.y = -pace.bullet_speed;
  drift(state.bullets);
  drift(state.shots);
  drift(state.pickups);
  fly_enemies(state, pace, events);

  collide(state, random.play, events);
  sweep(state, events);
}

bool Rules::revive(State& state) {
  state.plane.crashed = false;
  state.plane.shield = state.variant == Variant::waves;
  state.plane.grace_ticks = grace_after_revive_ticks;
  state.shots.clear();
  state.enemies.erase_if([](const Enemy& enemy) { return enemy.size != Size::boss; });
  return true;
}

Outcome Rules::outcome(const State& state) {
  return {.over = state.plane.crashed,
          .score = std::max(0, state.tally.points - state.tally.escapes)};
}

}  // namespace arcade::plane_war
