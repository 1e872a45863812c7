#pragma once

#include <optional>
#include <vector>

#include "hint/endgame.h"
#include "hint/odds.h"
#include "rules/reasoner.h"

namespace arcade::minesweeper {

/// The open numbers and nothing else, since a player's flags may be wrong.
Tiles numbers_only(Tiles tiles);
/// With all that a `Reasoner` proves.
Tiles reasoned(const Tiles& tiles, int mines);

/// Finds the best cell to reveal from what a player sees: a safe one if there is any, and otherwise
/// the guess that most likely leads to a win. Slicing the thinking does not change the answer.
///
///     CellChooser chooser(seen.tiles, seen.mines);
///     while (!chooser.think(50'000)) draw_a_frame();
///     show(chooser.best(), chooser.odds().risks);
class CellChooser {
 public:
  /// Counts the layouts, which is the first slice.
  CellChooser(const Tiles& visible, int mines);

  /// Works for about `nodes` more, and says whether it is done.
  bool think(int64_t nodes = INT64_MAX);

  /// Nothing if the position is won or impossible.
  std::optional<Cell> best() const { return best_; }
  /// If the position is too tangled to count, the risks are estimates, but a 0 is still a proof.
  const Odds& odds() const { return odds_; }
  /// The covered cells that are certainly safe.
  const std::vector<Cell>& safe_cells() const { return safe_cells_; }

 private:
  double risk(Cell cell) const { return odds_.risks[known_.index_of(cell)]; }
  void estimate_risks();
  void list_guesses();
  void weigh_next_guess();
  double prospects(Cell guess);

  Tiles known_;  ///< With all that is proven, as a `Reasoner` writes it.
  int mines_;
  Odds odds_;
  std::vector<Cell> safe_cells_;
  std::optional<Cell> best_;

  std::vector<Cell> guesses_;  ///< Still to be weighed, the safest last.
  double best_worth_ = 0;
  std::optional<Endgame> endgame_;
  int64_t nodes_ = 0;
};

}  // namespace arcade::minesweeper
