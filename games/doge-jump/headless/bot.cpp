#include "headless/bot.h"

namespace arcade::doge_jump {
namespace {

constexpr int32_t ticks_per_tick_of_error = 600;
constexpr int32_t never = 1000;

/// Ticks until the take-off of a jump that peaks over `x`.
int32_t take_off_in(const Rules::State& state, Fixed x) {
  return ((x - dog_x) / state.speed()).round() - (jump_ticks / 2);
}

}  // namespace

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  if (state.jumping) return std::nullopt;
  int32_t rock_in = never;
  for (const Rock& rock : state.rocks) {
    if (rock.centre.x > dog_x) rock_in = std::min(rock_in, take_off_in(state, rock.centre.x));
  }
  bool jumps = rock_in + lateness_ <= 0;
  for (const Point packet : state.packets) {
    // The dog is high enough for a packet for most of a jump, so it may leave early to land in
    // time.
    const int32_t packet_in = take_off_in(state, packet.x);
    const bool now = packet_in == 0 || (packet_in > 0 && packet_in < 12 && rock_in == jump_ticks);
    jumps = jumps || (now && rock_in >= jump_ticks);
  }
  if (!jumps) return std::nullopt;

  const int32_t error = 1 + (state.ticks / ticks_per_tick_of_error);
  lateness_ = rng_.between(0, error);
  lateness_ -= rng_.between(0, error);
  return Rules::Action{};
}

}  // namespace arcade::doge_jump
