#include "headless/bot.h"

namespace arcade::flappy {
namespace {

constexpr int32_t ticks_between_taps = 10;
/// Half of a flap's lift, so that the whole arc is centred in the gap.
constexpr int32_t line_below_middle = 22;

}  // namespace

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  const Fixed line = state.next_pipe().gap_middle() + Fixed::of(line_below_middle + misjudged_);
  const bool sinking = --rest_ticks_ <= 0 && state.y + state.fall > line;
  if (!sinking && state.phase != Phase::waiting) return std::nullopt;

  const int32_t error = 8 + (state.passed / 2);
  misjudged_ = rng_.between(0, error);
  misjudged_ -= rng_.between(0, error);
  rest_ticks_ = ticks_between_taps;
  return Rules::Action{};
}

}  // namespace arcade::flappy
