#pragma once

#include <array>

#include "rules/rules.h"

namespace arcade::gomoku {

/// How hard the computer tries. A node is a stone tried on the board.
struct Level {
  int32_t plies = 0;         ///< The deepest pass of the main search. With 0 it plays by eye.
  int64_t nodes = 0;         ///< For the whole move.
  int64_t threat_nodes = 0;  ///< Of those, for finding a win by threes and fours first.
  int32_t fours = 0;         ///< The longest run of fours that it sees at the end of a line.
  int32_t blur = 0;          ///< The most by which the seed shifts a score.
  int32_t memory_bits = 0;
};

/// In the order of `Rival`.
inline constexpr std::array<Level, 4> levels{{
    {.blur = 1000},
    {.plies = 2, .nodes = 4000, .fours = 2, .blur = 120, .memory_bits = 10},
    {.plies = 8, .nodes = 30'000, .threat_nodes = 2000, .fours = 8, .blur = 24, .memory_bits = 14},
    {.plies = 60,
     .nodes = 360'000,
     .threat_nodes = 8000,
     .fours = 12,
     .blur = 4,
     .memory_bits = 17},
}};

constexpr const Level& level_of(Rival rival) { return levels[static_cast<int>(rival)]; }

}  // namespace arcade::gomoku
