#include "headless/bot.h"

#include <algorithm>
#include <bitset>
#include <cstdlib>

namespace arcade::snake {
namespace {

/// The bot pays full attention until it has eaten this much.
constexpr int32_t careful_meals = 20;

int32_t distance(Cell a, Cell b, bool wraps) {
  const auto along = [&](int32_t gap) { return wraps ? std::min(gap, side - gap) : gap; };
  return along(std::abs(a.x - b.x)) + along(std::abs(a.y - b.y));
}

/// The free cells that can be reached from `from` without crossing an edge, up to the snake's
/// length.
int32_t room(const Body& body, Cell from) {
  std::bitset<area> seen;
  InplaceVector<Cell, area> reached{from};
  seen.set(body.trail.index_of(from));
  for (int i = 0; i < reached.size() && reached.size() < body.length; ++i) {
    for (const Cell way : four_sides) {
      const Cell cell = reached[i] + way;
      if (!body.trail.contains(cell) || body.covers(cell) || seen[body.trail.index_of(cell)])
        continue;
      seen.set(body.trail.index_of(cell));
      reached.push_back(cell);
    }
  }
  return std::min(reached.size(), body.length);
}

Direction best_way(const Rules::State& state) {
  Direction best = state.body.heading();
  int32_t best_worth = INT32_MIN;
  for (const Direction way : directions) {
    if (after_step(state, way) != Phase::moving) continue;
    const Cell next = neighbour(state.body.head, way);
    // Room comes first, then nearness, then going straight on.
    const int32_t worth = (1000 * room(state.body, next)) -
                          (2 * distance(next, state.food, state.walls() == Walls::open)) +
                          (way == state.body.heading() ? 1 : 0);
    if (worth <= best_worth) continue;
    best = way;
    best_worth = worth;
  }
  return best;
}

}  // namespace

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  if (state.phase == Phase::waiting) return {{state.body.heading()}};
  const bool about_to_step = (state.ticks + 1) % state.step_ticks == 0;
  if (!about_to_step || rng_.below(1000) < state.eaten - careful_meals) return std::nullopt;
  const Direction way = best_way(state);
  if (way == state.body.heading()) return std::nullopt;
  return {{way}};
}

}  // namespace arcade::snake
