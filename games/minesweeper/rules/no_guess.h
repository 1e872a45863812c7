#pragma once

#include "rules/deal.h"

namespace arcade::minesweeper {

/// Moves mines until the `Reasoner` can clear the board from an opening at `first`. Returns false
/// if it gave up.
bool remove_guesses(Mines& mines, const Level& level, Cell first, Rng& rng);

}  // namespace arcade::minesweeper
