#pragma once

#include "engine/core/grid.h"

namespace arcade::minesweeper {

constexpr int min_side = 5;
constexpr int max_side = 50;
constexpr int max_cells = max_side * max_side;

/// What a cell looks like.
enum class Tile : uint8_t {
  covered,
  flag,
  question,
  hit,         ///< A mine that was revealed.
  mine,        ///< Shown after the end only.
  wrong_flag,  ///< Shown after the end only.
  zero,        ///< The numbers 1 to 8 follow.
};

constexpr Tile numbered(int mines) {
  return static_cast<Tile>(static_cast<int>(Tile::zero) + mines);
}
constexpr int number_of(Tile tile) { return static_cast<int>(tile) - static_cast<int>(Tile::zero); }
constexpr bool is_open(Tile tile) { return tile >= Tile::zero; }
/// Covered, with no flag to block a reveal.
constexpr bool is_blank(Tile tile) { return tile == Tile::covered || tile == Tile::question; }

using Mines = Grid<bool, max_cells>;
using Tiles = Grid<Tile, max_cells>;
using Cells = InplaceVector<Cell, 8>;

/// The neighbours of a cell on a board of this size, row by row.
Cells around(Cell size, Cell cell);
/// Whether two cells are neighbours, or the same.
constexpr bool touching(Cell a, Cell b) {
  return a.x - b.x <= 1 && b.x - a.x <= 1 && a.y - b.y <= 1 && b.y - a.y <= 1;
}

int mines_around(const Mines& mines, Cell cell);
int count(const Tiles& tiles, Tile tile);

/// What a chord on `cell` reveals: nothing unless it is a number with as many flags around it.
Cells chord_targets(const Tiles& tiles, Cell cell);

/// Opens a safe, blank cell and whatever its zeros lead to, and gives the number opened.
int open(Tiles& tiles, const Mines& mines, Cell cell);

/// The fewest reveals that open every safe cell that is still covered.
int reveals_left(const Mines& mines, Tiles tiles);
/// 3BV: the fewest reveals that clear the whole board.
inline int bbbv(const Mines& mines) { return reveals_left(mines, Tiles::of_size(mines.size)); }

}  // namespace arcade::minesweeper
