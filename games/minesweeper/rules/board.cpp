#include "rules/board.h"

#include <algorithm>

namespace arcade::minesweeper {

Cells around(Cell size, Cell cell) {
  Cells cells;
  for (const Cell step : eight_neighbours) {
    const Cell next = cell + step;
    if (next.x >= 0 && next.y >= 0 && next.x < size.x && next.y < size.y) cells.push_back(next);
  }
  return cells;
}

int mines_around(const Mines& mines, Cell cell) {
  int found = 0;
  for (const Cell step : eight_neighbours) found += mines.get(cell + step);
  return found;
}

int count(const Tiles& tiles, Tile tile) {
  return static_cast<int>(std::ranges::count(tiles.items, tile));
}

Cells chord_targets(const Tiles& tiles, Cell cell) {
  if (!is_open(tiles[cell])) return {};
  Cells targets;
  int flags = 0;
  for (const Cell next : around(tiles.size, cell)) {
    if (is_blank(tiles[next])) targets.push_back(next);
    flags += tiles[next] == Tile::flag;
  }
  return flags == number_of(tiles[cell]) ? targets : Cells{};
}

int open(Tiles& tiles, const Mines& mines, Cell cell) {
  tiles[cell] = numbered(mines_around(mines, cell));
  if (tiles[cell] != Tile::zero) return 1;

  int opened = 1;
  InplaceVector<int16_t, max_cells> zeros{static_cast<int16_t>(tiles.index_of(cell))};
  while (!zeros.empty()) {
    for (const Cell next : around(tiles.size, tiles.cell_at(zeros.pop_back()))) {
      if (!is_blank(tiles[next])) continue;
      tiles[next] = numbered(mines_around(mines, next));
      ++opened;
      if (tiles[next] == Tile::zero) zeros.push_back(static_cast<int16_t>(tiles.index_of(next)));
    }
  }
  return opened;
}

int reveals_left(const Mines& mines, Tiles tiles) {
  std::ranges::replace(tiles.items, Tile::flag, Tile::covered);
  int reveals = 0;
  // Zeros first, since each opens the numbers around it for nothing.
  for (const bool zeros_only : {true, false}) {
    for (const Cell cell : tiles.cells()) {
      if (mines[cell] || is_open(tiles[cell])) continue;
      if (zeros_only && mines_around(mines, cell) != 0) continue;
      open(tiles, mines, cell);
      ++reveals;
    }
  }
  return reveals;
}

}  // namespace arcade::minesweeper
