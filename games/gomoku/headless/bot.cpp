#include "headless/bot.h"

namespace arcade::gomoku {

std::optional<Rules::Action> Bot::next(const Rules::State& state) const {
  Rng rng{seed_ + state.moves.size()};
  std::optional<Rules::Action> best;
  int best_worth = -1;
  for (const Cell cell : state.board.cells()) {
    if (!is_empty(state.board, cell) || foul_at(state, cell) != Foul::none) continue;
    int worth = rng.below(8);
    for (const Stone side : {state.turn, other(state.turn)}) {
      const int urgency = side == state.turn ? 2 : 1;
      if (winning_row(state.board, cell, side, state.variant).length > 0) worth += urgency << 24;
      for (const Cell step : directions) {
        worth += urgency << (3 * std::min(4, row_through(state.board, cell, step, side).length));
      }
    }
    if (worth <= best_worth) continue;
    best = {cell};
    best_worth = worth;
  }
  return best;
}

std::optional<Rules::Action> Bot::oppose(const Rules::State& state, const RoundSetup& setup) {
  return state.computer_to_move() ? Bot(setup.seed).next(state) : std::nullopt;
}

}  // namespace arcade::gomoku
