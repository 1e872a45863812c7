#include "headless/bot.h"

#include "hint/chooser.h"

namespace arcade::minesweeper {

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  std::erase_if(plan_, [&](Cell cell) { return is_open(state.tiles[cell]); });
  if (plan_.empty()) {
    CellChooser chooser(state.tiles, state.level.mines);
    chooser.think();
    if (!chooser.best()) return std::nullopt;
    plan_ = chooser.safe_cells();
    if (plan_.empty()) plan_ = {*chooser.best()};
  }
  const Cell cell = plan_.front();
  return {{state.tiles[cell] == Tile::flag ? Verb::flag : Verb::reveal, cell}};
}

}  // namespace arcade::minesweeper
