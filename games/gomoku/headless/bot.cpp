#include "headless/bot.h"

#include "opponent/search.h"

namespace arcade::gomoku {

std::optional<Rules::Action> Bot::next(const Rules::State& state) const {
  // Enough to beat the ranked level most of the time.
  constexpr Level player{
      .plies = 6, .nodes = 2500, .threat_nodes = 800, .fours = 8, .blur = 16, .memory_bits = 12};
  const Level& level = state.computer_to_move() ? level_of(state.rival) : player;
  return Rules::Action{best_move(state, level, seed_)};
}

std::optional<Rules::Action> Bot::oppose(const Rules::State& state, const RoundSetup& setup) {
  return state.computer_to_move() ? Bot(setup.seed).next(state) : std::nullopt;
}

}  // namespace arcade::gomoku
