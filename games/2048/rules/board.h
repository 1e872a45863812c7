#pragma once

#include "engine/core/grid.h"
#include "engine/match/rules.h"

namespace arcade::game_2048 {

/// A tile's value as a power of two. 0 is an empty cell.
using Rank = uint8_t;

constexpr Rank winning_rank = 11;
constexpr Rank top_rank = 17;
constexpr int side = 4;
/// A position given as text may have another size.
constexpr int max_side = 16;

constexpr int32_t value_of(Rank rank) { return 1 << rank; }

using Board = Grid<Rank, max_side * max_side>;

/// In the order of `four_sides`.
enum class Direction : uint8_t { right, down, left, up };

inline constexpr std::array directions{Direction::right, Direction::down, Direction::left,
                                       Direction::up};

struct Event {
  enum class Kind : uint8_t {
    slid,     ///< The tile at `from` went to `cell`.
    merged,   ///< The tile at `from` went into the one at `cell`, and made `rank`.
    spawned,  ///< A new tile of `rank` is at `cell`.
    won,      ///< The round's first 2048 was made.
  };

  Kind kind{};
  Rank rank = 0;
  Cell from;
  Cell cell;
};

bool can_slide(const Board& board, Direction direction);
bool has_move(const Board& board);
Rank highest(const Board& board);

/// Packs and merges every line, and gives the points.
int32_t slide(Board& board, Direction direction, Events<Event>& events);
/// Adds a tile to a board that has an empty cell.
void spawn(Board& board, Rng& rng, Events<Event>& events);

}  // namespace arcade::game_2048
