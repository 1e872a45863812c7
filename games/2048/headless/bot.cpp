#include "headless/bot.h"

namespace arcade::game_2048 {

std::optional<Rules::Action> Bot::next(const Rules::State& state) {
  if (state.board.size == Cell{side, side}) {
    search_.start(state.board, nodes_per_move_);
    search_.think();
    if (const auto direction = search_.best()) return {{*direction}};
  }
  // No bitboard holds a position of another size. A fixed preference herds it into a corner.
  for (const Direction direction : directions) {
    if (can_slide(state.board, direction)) return {{direction}};
  }
  return std::nullopt;
}

}  // namespace arcade::game_2048
