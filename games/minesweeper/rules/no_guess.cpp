#include "rules/no_guess.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/core/callback.h"
#include "rules/reasoner.h"

namespace arcade::minesweeper {
namespace {

std::optional<Cell> pick(const Tiles& tiles, Rng& rng, Callback<bool(Cell)> suits) {
  InplaceVector<int16_t, max_cells> found;
  for (const Cell cell : tiles.cells()) {
    if (suits(cell)) found.push_back(static_cast<int16_t>(tiles.index_of(cell)));
  }
  if (found.empty()) return std::nullopt;
  return tiles.cell_at(found[rng.below(found.size())]);
}

bool borders(const Tiles& tiles, Cell cell, bool (*kind)(Tile)) {
  return std::ranges::any_of(around(tiles.size, cell),
                             [&](Cell next) { return kind(tiles[next]); });
}

/// Moves a mine out of, or into, the cells where the reasoner is stuck. Gives both ends of the
/// move.
Cells move_mine(Mines& mines, const Tiles& tiles, Cell first, Rng& rng) {
  // Out and in equally often, or the mines would drift into whatever is solved last.
  const bool outward = rng.below(2) == 0;
  const auto stuck = [&](Cell c) { return is_blank(tiles[c]) && borders(tiles, c, is_open); };
  auto here = pick(tiles, rng, [&](Cell c) { return mines[c] == outward && stuck(c); });
  // No number looks at what is left, so proven mines wall it in.
  if (!here) {
    here = pick(tiles, rng,
                [&](Cell c) { return tiles[c] == Tile::flag && borders(tiles, c, is_blank); });
  }
  if (!here) return {};

  const auto differs = [&](Cell c) { return mines[c] != mines[*here] && !touching(c, first); };
  // A cell that nobody has seen spoils no earlier proof.
  auto there =
      pick(tiles, rng, [&](Cell c) { return is_blank(tiles[c]) && differs(c) && !stuck(c); });
  if (!there) there = pick(tiles, rng, differs);
  if (!there) return {};
  std::swap(mines[*here], mines[*there]);
  return {*here, *there};
}

/// Tells the reasoner of the changed numbers, unless the move undid something that it had proven.
bool carry_on(Reasoner& reasoner, const Mines& mines, const Cells& moved) {
  const Tiles& tiles = reasoner.tiles();
  for (const Cell cell : moved) {
    if (!is_blank(tiles[cell])) return false;
    for (const Cell next : around(tiles.size, cell)) {
      if (is_open(tiles[next])) reasoner.learn(next, numbered(mines_around(mines, next)));
    }
  }
  reasoner.run();
  return true;
}

}  // namespace

bool remove_guesses(Mines& mines, const Level& level, Cell first, Rng& rng) {
  // Earlier proofs used numbers that a move has changed, so only a pass with no move settles it.
  for (int moves = 0; moves < level.max_moves;) {
    Reasoner reasoner(Tiles::of_size(mines.size), level.mines, &mines);
    reasoner.learn(first, Tile::zero);
    reasoner.run();
    if (reasoner.unknown() == 0) return true;

    while (reasoner.unknown() > 0 && moves++ < level.max_moves) {
      if (!carry_on(reasoner, mines, move_mine(mines, reasoner.tiles(), first, rng))) break;
    }
  }
  return false;
}

}  // namespace arcade::minesweeper
