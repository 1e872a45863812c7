#pragma once

#include <vector>

#include "hint/position.h"
#include "rules/rules.h"

namespace arcade::popstar::hint {

/// What is counted in a position. One colour is saved for a single great pop, and the stars of the
/// others have to be got out of its way.
enum Trait : uint8_t {
  pieces,           ///< Groups and lone stars of the other colours.
  lone,             ///< Lone stars of the other colours, and of those, the ones that...
  near_miss,        ///< ...touch their colour at a corner, or one star away in their column;
  stranded,         ///< ...have none of their colour within two rows in the columns beside;
  stuck,            ///< ...stand on nothing but the saved colour;
  wedged,           ///< ...are under a saved star.
  buried,           ///< All stars of the other colours that are under a saved star.
  others,           ///< All stars of the other colours.
  saved_pieces,     ///< Groups and lone stars of the saved colour.
  saved_lone,       ///< Its lone stars.
  saved_near_miss,  ///< Its stars that touch it at a corner, and not beside.
  saved_gaps,       ///< The columns without it that lie between columns with it.
  columns,          ///< The columns that have any star.
  orphans,          ///< Colours with one star left, which rule out a clear board.
  second_prize,     ///< The points for the next commonest colour in one group, in hundreds.
  saved_prize,      ///< The points for the saved colour in one group, in hundreds.
  /// The other colours' distances from the far edge, added up. It has the search clear the board
  /// from one side, so that all its width goes to one place and not to every mix of several.
  lag,
  trait_count,
};

/// Where the clearing of a board begins.
enum class Edge : uint8_t { left, right };

struct Survey {
  std::array<float, trait_count> traits{};
  int stars = 0;
  bool has_move = false;
};

/// Points for each trait. A weight slides from `empty` to `full` with the number of stars.
struct Weights {
  std::array<float, trait_count> empty;
  std::array<float, trait_count> full;
};

/// The search judges in one way while it saves its colour, and in another once that has popped.
struct Taste {
  Weights saving;
  Weights clearing;

  /// As tuned for this way of scoring.
  static Taste of(Variant variant);
};

/// For `survey`: save whichever colour is commonest.
constexpr int commonest = 0;

/// The commonest first.
std::array<int, colours> colours_by_count(const Board& board);

/// Knows a variant's points, and guesses how many a position has left in it.
class Judge {
 public:
  explicit Judge(Variant variant);

  int32_t group(int stars) const { return groups_[stars]; }
  int32_t bonus(int stars_left) const { return bonuses_[stars_left]; }

  template <int Side>
  Survey survey(const Position<Side>& position, int saved_colour, Edge from) const;
  static float estimate(const Survey& survey, const Weights& weights);

 private:
  std::vector<int32_t> groups_;
  std::vector<int32_t> bonuses_;
};

}  // namespace arcade::popstar::hint
