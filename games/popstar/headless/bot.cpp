#include "headless/bot.h"

#include <algorithm>

namespace arcade::popstar {

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  std::array<int, colours + 1> counts{};
  for (const Star star : state.board.items) ++counts[star.colour()];
  const auto saved = std::max_element(counts.begin() + 1, counts.end()) - counts.begin();

  std::optional<Rules::Action> best;
  int best_worth = 0;
  Cells group;
  for (const Cell cell : state.board.cells()) {
    find_group(state.board, cell, group);
    if (group.empty()) continue;
    // Small groups first, since the others may still grow.
    const int worth =
        (state.board[cell].colour() == saved ? 0 : 10'000) - (4 * group.size()) + rng_.below(4);
    if (best && worth <= best_worth) continue;
    best = {cell};
    best_worth = worth;
  }
  return best;
}

}  // namespace arcade::popstar
