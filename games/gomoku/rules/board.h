#pragma once

#include <array>

#include "engine/core/grid.h"

namespace arcade::gomoku {

/// Every round is played on 15x15. Positions as text and Gomocup may use up to 20x20.
constexpr int usual_side = 15;
constexpr int max_side = 20;
constexpr int max_points = max_side * max_side;

enum class Stone : uint8_t { none, black, white };

/// In the order of `modes`.
enum class Variant : uint8_t { freestyle, standard, renju };

using Board = Grid<Stone, max_points>;
using Points = InplaceVector<Cell, max_points>;

constexpr std::array<Cell, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// 0 for Black and 1 for White.
constexpr int index_of(Stone side) { return side == Stone::white ? 1 : 0; }
constexpr Stone other(Stone stone) { return stone == Stone::black ? Stone::white : Stone::black; }

/// Whether six or more in a row win for this side, as five always do.
constexpr bool overline_wins(Variant variant, Stone side) {
  return variant == Variant::freestyle || (variant == Variant::renju && side == Stone::white);
}

constexpr bool has_forbidden_points(Variant variant, Stone side) {
  return variant == Variant::renju && side == Stone::black;
}

constexpr bool is_empty(const Board& board, Cell cell) {
  return board.contains(cell) && board[cell] == Stone::none;
}

/// An unbroken line of one side's stones.
struct Row {
  Cell first;
  Cell step;
  int32_t length = 0;

  constexpr Cell at(int index) const { return first + (step * index); }
};

/// The row that a stone of `side` makes at `cell`, whether or not it is there yet.
Row row_through(const Board& board, Cell cell, Cell step, Stone side);
/// The same for a row that wins. Its length is 0 if there is none.
Row winning_row(const Board& board, Cell cell, Stone side, Variant variant);

}  // namespace arcade::gomoku
