#include "headless/bot.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "rules/combat.h"
#include "rules/enemies.h"
#include "rules/plane.h"

namespace arcade::plane_war {
namespace {

constexpr int32_t ticks_between_looks = 10;
constexpr int32_t foresight_ticks = 28;
constexpr int32_t overlooks_one_in = 8;
constexpr int32_t home_y = 540;
constexpr int32_t cornered = 4000;

struct Danger {
  Body body;
  Point clearance;  ///< How far from its centre the plane's must stay.
};

Cell whole(Point point) { return {point.x.round(), point.y.round()}; }

std::vector<Danger> notice_dangers(const State& state, Rng& rng) {
  std::vector<Danger> dangers;
  const auto notice = [&](const Body& body, Point clearance) {
    const bool near = abs(body.at.y - state.plane.body.at.y) < 260_fx;
    if (near && rng.below(overlooks_one_in) != 0) dangers.push_back({body, clearance});
  };
  for (const Missile& shot : state.shots) notice(shot.body, {19_fx, 19_fx});
  for (const Enemy& enemy : state.enemies) {
    notice(enemy.body, ((build_of(enemy.size).hit_box + hull_size) / 2_fx) + Point{10_fx, 10_fx});
  }
  return dangers;
}

/// Greater the sooner and the longer that flying to `target` would meet a danger.
int32_t risk_of(Plane plane, Cell target, const std::vector<Danger>& dangers) {
  plane.target = target;
  int32_t risk = 0;
  for (int32_t tick = 1; tick <= foresight_ticks; ++tick) {
    fly_plane(plane);
    if (tick % 2 != 0) continue;
    for (const auto& [body, clearance] : dangers) {
      const Point apart = body.at + (body.step * Fixed::of(tick)) - plane.body.at;
      if (abs(apart.x) < clearance.x && abs(apart.y) < clearance.y) risk += 20'000 / tick;
    }
  }
  return risk;
}

/// Under a pick-up, or else under the lowest enemy that can still be shot.
Cell choose_goal(const State& state) {
  const Cell place = place_of(state.plane);
  for (const Pickup& pickup : state.pickups) {
    if (pickup.body.at.y > 380_fx) return whole(pickup.body.at);
  }
  Cell prey{240, -1};
  for (const Enemy& enemy : state.enemies) {
    const Cell at = whole(enemy.body.at);
    const int32_t flight_ticks = (place.y - at.y) / 14;
    if (at.y > prey.y && flight_ticks > 5) {
      prey = {at.x + (enemy.body.step.x * flight_ticks).round(), at.y};
    }
  }
  return {prey.x, home_y};
}

}  // namespace

std::optional<Rules::Action> Bot::next(const State& state) {
  if (--wait_ticks_ > 0) return std::nullopt;
  wait_ticks_ = ticks_between_looks;

  const std::vector<Danger> dangers = notice_dangers(state, rng_);
  const Cell goal = choose_goal(state);
  Cell best;
  int32_t least_cost = INT32_MAX;
  for (const int32_t dy : {0, -40, 40}) {
    for (const int32_t dx : {0, -12, 12, -32, 32, -70, 70}) {
      const Cell target = keep_inside(place_of(state.plane) + Cell{dx, dy});
      const int32_t cost = risk_of(state.plane, target, dangers) + std::abs(goal.x - target.x) +
                           std::abs(goal.y - target.y);
      if (cost >= least_cost) continue;
      least_cost = cost;
      best = target;
    }
  }
  if (least_cost > cornered && state.plane.bombs > 0 && state.plane.grace_ticks == 0) {
    return Rules::Action{Rules::Verb::bomb};
  }
  return Rules::Action{Rules::Verb::fly_to, best};
}

}  // namespace arcade::plane_war
