#include "rules/renju.h"

#include <algorithm>

namespace arcade::gomoku {
namespace {

Row black_row(const Board& board, Cell cell, Cell step) {
  return row_through(board, cell, step, Stone::black);
}

bool makes_five(const Board& board, Cell cell) {
  return winning_row(board, cell, Stone::black, Variant::renju).length > 0;
}

std::array<Cell, 2> ends_of(const Row& row) { return {row.at(-1), row.at(row.length)}; }

/// At how many of its two ends one more stone makes this row exactly five.
int completions(const Board& board, const Row& row) {
  int count = 0;
  for (const Cell end : ends_of(row)) {
    if (is_empty(board, end) && black_row(board, end, row.step).length == 5) ++count;
  }
  return count;
}

/// The two ends of a straight four complete the same four stones.
int count_fours(const Board& board, const Row& row) {
  return std::min(completions(board, row), row.length == 4 ? 1 : 2);
}

bool makes_straight_four(Board& board, Cell cell, Cell step) {
  if (!is_empty(board, cell)) return false;
  const Row row = black_row(board, cell, step);
  if (row.length != 4) return false;
  board[cell] = Stone::black;
  const bool straight = completions(board, row) == 2;
  board[cell] = Stone::none;
  return straight;
}

bool has_two_threes(Board& board, const std::array<Row, 4>& rows) {
  const auto count_threes = [&](auto&& playable) {
    return std::ranges::count_if(rows, [&](const Row& row) {
      return std::ranges::any_of(ends_of(row), [&](Cell end) {
        return makes_straight_four(board, end, row.step) && playable(end);
      });
    });
  };
  // Counting by shape first spares nearly every point the recursion.
  return count_threes([](Cell) { return true; }) >= 2 && count_threes([&](Cell end) {
                                                           return !makes_five(board, end) &&
                                                                  judge(board, end) == Foul::none;
                                                         }) >= 2;
}

Foul judge_placed(Board& board, Cell cell) {
  std::array<Row, 4> rows;
  int fours = 0;
  for (int i = 0; i < 4; ++i) {
    rows[i] = black_row(board, cell, directions[i]);
    if (rows[i].length > 5) return Foul::overline;
    fours += count_fours(board, rows[i]);
  }
  if (fours >= 2) return Foul::double_four;
  return has_two_threes(board, rows) ? Foul::double_three : Foul::none;
}

}  // namespace

Foul judge(Board& board, Cell cell) {
  if (makes_five(board, cell)) return Foul::none;
  board[cell] = Stone::black;
  const Foul foul = judge_placed(board, cell);
  board[cell] = Stone::none;
  return foul;
}

}  // namespace arcade::gomoku
