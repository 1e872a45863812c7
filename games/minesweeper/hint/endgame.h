#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "hint/odds.h"

namespace arcade::minesweeper {

/// Once few layouts are left, plays them all out to find the guess that wins the most of them.
class Endgame {
 public:
  /// Gives nothing if there are too many layouts or unknown cells.
  static std::optional<Endgame> of(const Tiles& tiles, int mines, const Odds& odds);

  /// The number of layouts that the best play wins after revealing `cell`, or any number up to
  /// `to_beat` if it is no more than that. Means nothing once `exhausted`.
  int wins_after(Cell cell, int to_beat);

  bool exhausted() const;
  int64_t nodes() const { return nodes_; }

 private:
  /// Layouts and neighbourhoods are sets of `cells_`.
  using Bits = uint64_t;
  using Layouts = std::vector<Bits>;
  struct Demand {
    Bits cells;
    int mines;
  };

  Bits bits_around(Cell centre) const;
  void list_layouts(const std::vector<Demand>& demands, int next, Bits mined);
  int wins(const Layouts& layouts);
  int wins_after(const Layouts& layouts, int cell, int to_beat);

  std::vector<Cell> cells_;
  std::vector<Bits> neighbours_;
  Layouts layouts_;
  std::unordered_map<uint64_t, int> known_wins_;  ///< By a hash of the layouts.
  int64_t nodes_ = 0;
};

}  // namespace arcade::minesweeper
