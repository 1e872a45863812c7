#include "rules/rules.h"

#include <algorithm>

namespace arcade::popstar {
namespace {

constexpr int32_t points_per_blasted_star = 10;

/// Levels pays, and asks for, twice what Classic does.
int32_t stakes(Variant variant) { return variant == Variant::levels ? 2 : 1; }

Board deal_level(Variant variant, int level, Rng& course) {
  if (variant == Variant::samegame) return deal(15, 0, 0, course);
  if (variant == Variant::classic) return deal(10, 0, 0, course);
  return deal(10, std::min(max_bombs, level / 3), std::min(max_stones, level / 4), course);
}

void finish_board(Rules::State& state, Events<Event>& events) {
  const int left = count_stars(state.board);
  const int32_t bonus = end_bonus(state.variant, left);
  state.score += bonus;
  state.over = state.last_board || state.score < target(state.variant, state.level);
  events.push({.kind = Event::Kind::finished, .count = left, .points = bonus});
}

}  // namespace

int32_t group_points(Variant variant, int stars) {
  if (variant == Variant::samegame) return (stars - 2) * (stars - 2);
  return stakes(variant) * 5 * stars * stars;
}

int32_t end_bonus(Variant variant, int stars_left) {
  if (variant == Variant::samegame) return stars_left == 0 ? 1000 : 0;
  return stakes(variant) * std::max(0, 2000 - (20 * stars_left * stars_left));
}

int32_t target(Variant variant, int level) {
  // Steps of 2000, of 3000 after level 5, and of 4000 after level 10.
  const int thousands = (2 * level) - 1 + std::max(0, level - 5) + std::max(0, level - 10);
  return stakes(variant) * 1000 * thousands;
}

Rules::State Rules::start(const RoundSetup& setup, Random& random) {
  const auto variant = static_cast<Variant>(setup.mode);
  return {.variant = variant,
          .board = deal_level(variant, 1, random.course),
          .last_board = variant == Variant::samegame};
}

Rules::State Rules::on_board(Variant variant, const Board& board) {
  State state{.variant = variant, .board = board, .last_board = true};
  if (Events<Event> unseen; !has_move(board)) finish_board(state, unseen);
  return state;
}

bool Rules::apply(State& state, Action action, Random& random, Events<Event>& events) {
  Cells group;
  find_group(state.board, action.cell, group);
  if (group.empty()) return false;

  const auto [blasted, columns] = pop(state.board, group, events);
  const int32_t points =
      group_points(state.variant, group.size()) + (blasted * points_per_blasted_star);
  state.score += points;
  events.push(
      {.kind = Event::Kind::picked, .cell = action.cell, .count = group.size(), .points = points});
  settle(state.board, events, columns);
  if (has_move(state.board)) return true;

  finish_board(state, events);
  if (!state.over) {
    state.board = deal_level(state.variant, ++state.level, random.course);
    events.push({.kind = Event::Kind::dealt});
  }
  return true;
}

}  // namespace arcade::popstar
