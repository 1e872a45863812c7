#include "headless/bot.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace arcade::blocks {
namespace {

constexpr int32_t ticks_between_taps = 5;
constexpr uint32_t full_row = (1U << columns) - 1;

uint32_t bits_of(const Row& row) {
  uint32_t bits = 0;
  for (const Kind kind : row) bits = (bits << 1) | uint32_t{kind != Kind::none};
  return bits;
}

/// Pierre Dellacherie's measures: a low landing, few edges between filled and empty, no holes.
int32_t worth_of(Field field, const Piece& landing) {
  field.place(landing);
  int32_t worth = -9 * landing.bottom();
  uint32_t above = 0;
  uint32_t roofed = 0;
  for (int32_t y = field.height() - 1; y >= 0; --y) {
    const uint32_t row = bits_of(field.rows[y]);
    if (row == full_row) {
      worth += 14;
      continue;
    }
    const uint32_t walled = (row << 1) | 1U | (2U << columns);
    const uint32_t wells = walled & (walled >> 2) & ~row & full_row;
    worth -= 6 * (std::popcount(walled ^ (walled >> 1)) - 3);
    worth -= 18 * std::popcount(row ^ above);
    worth -= 16 * std::popcount(roofed & ~row);
    worth -= 8 * std::popcount(wells);
    roofed |= above = row;
  }
  return worth - (18 * std::popcount(above ^ full_row));
}

}  // namespace

Bot::Choice Bot::best_place(const Rules::State& state, Piece piece) {
  const Field& field = state.field;
  const int32_t carelessness = 1 + (state.level() * state.level() / 2);
  Choice best;
  for (int turns = 0; turns < 4; ++turns) {
    for (const auto& [move, step] : {std::pair{Move::left, -1}, {Move::right, 1}}) {
      Plan plan;
      for (int i = 0; i < (turns == 3 ? 1 : turns); ++i) {
        plan.push_back(turns == 3 ? Move::ccw : Move::cw);
      }
      for (Piece slid = piece; field.fits(slid); slid = slid.moved({step, 0})) {
        const int32_t worth = worth_of(field, field.landing(slid)) + rng_.below(carelessness);
        if (worth > best.worth) best = {plan, worth};
        plan.push_back(move);
      }
    }
    piece = piece.turned(Turn::clockwise);
  }
  best.plan.push_back(Move::hard);
  return best;
}

Bot::Plan Bot::make_plan(const Rules::State& state) {
  const Choice kept = best_place(state, state.falling.piece);
  if (!state.may_hold) return kept.plan;
  const Kind other = state.held == Kind::none ? state.queue[0] : state.held;
  return best_place(state, Piece::spawned(other)).worth > kept.worth ? Plan{Move::hold} : kept.plan;
}

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  if (pressed_) return Rules::Action{Rules::Verb::release, *std::exchange(pressed_, {})};
  if (--wait_ticks_ > 0) return std::nullopt;
  wait_ticks_ = ticks_between_taps + rng_.below(3);

  if (std::exchange(planned_piece_, state.pieces) != state.pieces || plan_.empty()) {
    plan_ = make_plan(state);
  }
  pressed_ = plan_[0];
  plan_.erase(0);
  return Rules::Action{Rules::Verb::press, *pressed_};
}

}  // namespace arcade::blocks
