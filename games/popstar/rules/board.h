#pragma once

#include "engine/core/grid.h"
#include "engine/match/rules.h"

namespace arcade::popstar {

constexpr int colours = 5;
constexpr int max_side = 30;
constexpr int max_bombs = 3;
constexpr int max_stones = 5;

/// 0 is an empty cell, 1 to 5 a colour.
struct Star {
  static constexpr uint8_t bomb_bit = 8;
  static constexpr uint8_t stone_code = 16;

  uint8_t code = 0;

  bool operator==(const Star&) const = default;
  constexpr bool empty() const { return code == 0; }
  constexpr int colour() const { return code & 7; }  ///< 0 for a stone, as for an empty cell.
  constexpr bool bomb() const { return (code & bomb_bit) != 0; }
  constexpr bool stone() const { return code == stone_code; }
};

using Board = Grid<Star, max_side * max_side>;
using Cells = InplaceVector<Cell, max_side * max_side>;

struct Event {
  enum class Kind : uint8_t {
    picked,    ///< A group of `count` at `cell` gave `points`, with what its bombs caught.
    popped,    ///< `star` left `cell` with the group, `count` stars after the first.
    blasted,   ///< A bomb took `star` from `cell`.
    moved,     ///< The star at `cell` fell or slid to `to`.
    dropped,   ///< The stone at `cell` fell off the board.
    finished,  ///< The board ended with `count` stars left, for a bonus of `points`.
    dealt,     ///< The next level's board is there.
  };

  Kind kind{};
  Star star;
  Cell cell;
  Cell to;
  int32_t count = 0;
  int32_t points = 0;
};

/// The stars of one colour joined to `start`, nearest first. Empty unless there are two or more.
void find_group(const Board& board, Cell start, Cells& group);
bool has_move(const Board& board);
int count_stars(const Board& board);

/// From `first` to `last`.
struct Columns {
  int first = 0;
  int last = max_side - 1;
};

struct Popped {
  int caught = 0;  ///< By bombs.
  Columns columns;
};

/// Removes the group and whatever its bombs catch.
Popped pop(Board& board, const Cells& group, Events<Event>& events);
/// Stars fall, empty columns close up, and stones that touch no colour drop off. The board has no
/// gap outside `disturbed`.
void settle(Board& board, Events<Event>& events, Columns disturbed = {});

/// A square board that has a move.
Board deal(int side, int bombs, int stones, Rng& rng);

}  // namespace arcade::popstar
