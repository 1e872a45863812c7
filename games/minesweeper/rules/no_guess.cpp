#include "rules/no_guess.h"

#include <utility>

#include "rules/cell_set.h"
#include "rules/reasoner.h"

namespace arcade::minesweeper {
namespace {

/// Moves a mine out of, or into, the cells where the reasoner is stuck. Gives both ends of the
/// move.
Cells move_mine(Mines& mines, const Tiles& tiles, Cell first, Rng& rng) {
  const auto unknown = CellSet::where(tiles, Tile::covered, Tile::covered);
  const auto open = CellSet::where(tiles, Tile::zero, numbered(8));
  const auto mined = CellSet::where(mines, true, true);
  const CellSet stuck = unknown & open.grown();

  // Out and in equally often, or the mines would drift into whatever is solved last.
  const bool outward = rng.below(2) == 0;
  auto here = (outward ? stuck & mined : stuck - mined).pick(rng);
  // No number looks at what is left, so proven mines wall it in.
  if (!here) here = ((mined - unknown) & unknown.grown()).pick(rng);
  if (!here) return {};

  const CellSet unlike =
      (mines[*here] ? CellSet::where(mines, false, false) : mined) - CellSet::only(first).grown();
  // A cell that nobody has seen spoils no earlier proof.
  auto there = ((unlike & unknown) - stuck).pick(rng);
  if (!there) there = unlike.pick(rng);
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
