#include "rules/board.h"

namespace arcade::gomoku {

Row row_through(const Board& board, Cell cell, Cell step, Stone side) {
  Row row{cell, step, 1};
  for (; board.get(row.at(-1)) == side; ++row.length) row.first -= step;
  while (board.get(row.at(row.length)) == side) ++row.length;
  return row;
}

Row winning_row(const Board& board, Cell cell, Stone side, Variant variant) {
  for (const Cell step : directions) {
    const Row row = row_through(board, cell, step, side);
    if (row.length == 5 || (row.length > 5 && overline_wins(variant, side))) return row;
  }
  return {};
}

}  // namespace arcade::gomoku
