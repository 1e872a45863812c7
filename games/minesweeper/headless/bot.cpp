#include "headless/bot.h"

#include <algorithm>

namespace arcade::minesweeper {

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  const Tiles& tiles = state.tiles;
  std::vector<Cell> blanks;
  for (const Cell cell : tiles.cells()) {
    if (is_blank(tiles[cell])) blanks.push_back(cell);
    if (!is_open(tiles[cell])) continue;
    if (!chord_targets(tiles, cell).empty()) return {{Verb::chord, cell}};
    Cells covered = around(tiles.size, cell);
    covered.erase_if([&](Cell next) { return is_open(tiles[next]); });
    if (covered.size() != number_of(tiles[cell])) continue;
    for (const Cell next : covered) {
      if (is_blank(tiles[next])) return {{Verb::flag, next}};
    }
  }
  if (blanks.empty()) return std::nullopt;
  return {{Verb::reveal, blanks[rng_.below(static_cast<int>(blanks.size()))]}};
}

}  // namespace arcade::minesweeper
