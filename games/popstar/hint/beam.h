#pragma once

#include <memory>
#include <vector>

#include "hint/judge.h"

namespace arcade::popstar::hint {

struct Plan {
  int width = 1;                 ///< How many positions are kept for each number of stars left.
  int saved_colour = commonest;  ///< Or `commonest`, to begin with the clearing.
  Taste taste;
  int moves = 4;  ///< How many groups of a position are tried, those nearest `from` first.
  Edge from = Edge::left;
};

struct Line {
  std::vector<Cell> moves;
  int32_t points = 0;  ///< With the end bonus.
};

/// One beam search, which can stop and go on.
///
/// Positions compete only with those that have as many stars left and that also have, or have not,
/// popped the saved colour: hope for a great pop would crowd out every line that has made it.
class Beam {
 public:
  /// The board must have a move, and the judge must outlive the search.
  static std::unique_ptr<Beam> start(const Board& board, const Judge& judge, const Plan& plan);
  /// The widest search of this board that fits in `bytes`.
  static int widest(const Board& board, size_t bytes);

  virtual ~Beam() = default;
  /// Tries about `nodes` moves, and takes them off that count. True once the search has ended.
  virtual bool search(int64_t& nodes) = 0;
  /// The best way to the end of the board, once the search has ended. Its points leave out the few
  /// for stars that bombs catch.
  virtual Line line() const = 0;
};

}  // namespace arcade::popstar::hint
