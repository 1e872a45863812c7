#include "headless/bot.h"

namespace arcade::coin_pusher {
namespace {

int off_centre(int tick) { return std::abs(chute_x(tick) - (table_width / 2)); }

bool well_aimed(const Rules::State& state) {
  const bool brings_prize = (state.coins_spent + 1) % coins_per_prize == 0;
  return brings_prize ? off_centre(state.tick + prize_delay_ticks) < 25
                      : off_centre(state.tick) <= 100;
}

bool worth_extending(const Rules::State& state) {
  const bool all_down =
      state.coins_left == 0 && state.arrivals.empty() && state.tick > state.prize_due_at;
  return state.prizes_released == 0 || all_down;
}

}  // namespace

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  // A thumb is a little late, and never by the same amount.
  if (rng_.below(3) == 0) return std::nullopt;
  if (state.allows(Move::shake)) return {{Move::shake}};
  if (state.allows(Move::extend) && worth_extending(state)) return {{Move::extend}};
  if (state.allows(Move::drop) && well_aimed(state)) return {{Move::drop}};
  return std::nullopt;
}

}  // namespace arcade::coin_pusher
