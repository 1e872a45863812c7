#include "rules/deal.h"

#include "rules/no_guess.h"

namespace arcade::minesweeper {
namespace {

Mines scatter(const Level& level, Cell first, Rng& rng) {
  Mines mines = Mines::of_size(level.size);
  InplaceVector<int16_t, max_cells> allowed;
  for (const Cell cell : mines.cells()) {
    const bool spared = level.safe_cell_only ? cell == first : touching(cell, first);
    if (!spared) allowed.push_back(static_cast<int16_t>(mines.index_of(cell)));
  }
  rng.shuffle(allowed);
  for (int i = 0; i < level.mines; ++i) mines.items[allowed[i]] = true;
  return mines;
}

}  // namespace

Deal deal(const Level& level, Cell first, Rng& rng) {
  while (true) {
    Deal dealt{scatter(level, first, rng)};
    dealt.gave_up = level.no_guess && !remove_guesses(dealt.mines, level, first, rng);
    if (bbbv(dealt.mines) >= level.min_bbbv) return dealt;
  }
}

}  // namespace arcade::minesweeper
