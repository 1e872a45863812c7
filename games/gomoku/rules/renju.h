#pragma once

#include "rules/board.h"

namespace arcade::gomoku {

/// Why Renju forbids a point to Black.
enum class Foul : uint8_t { none, overline, double_four, double_three };

/// Judges a black stone on an empty point. It tries moves on the board, and leaves it as it was.
Foul judge(Board& board, Cell cell);

}  // namespace arcade::gomoku
