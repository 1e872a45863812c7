#include "headless/bot.h"

#include "hint/advisor.h"

namespace arcade::minesweeper {

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  std::erase_if(plan_, [&](Cell cell) { return is_open(state.tiles[cell]); });
  if (plan_.empty()) {
    Advisor advisor(state.tiles, state.level.mines);
    advisor.think();
    if (!advisor.best()) return std::nullopt;
    plan_ = advisor.safe_cells();
    if (plan_.empty()) plan_ = {*advisor.best()};
  }
  const Cell cell = plan_.front();
  return {{state.tiles[cell] == Tile::flag ? Verb::flag : Verb::reveal, cell}};
}

}  // namespace arcade::minesweeper
