#pragma once

#include "rules/field.h"

namespace arcade::blocks {

enum class Spin : uint8_t { none, mini, full };

/// What one locked piece achieved.
struct Clear {
  int32_t lines = 0;
  Spin spin = Spin::none;
  bool emptied = false;
  bool back_to_back = false;
  int32_t combo = 0;  ///< The clearing locks in a row before this one.

  bool operator==(const Clear&) const = default;
  bool difficult() const { return lines == 4 || (lines > 0 && spin != Spin::none); }
  /// At level 1.
  int32_t points() const;
};

/// What earlier locks add to the next.
struct Streaks {
  int32_t clears = 0;
  bool difficult = false;

  bool operator==(const Streaks&) const = default;
  /// Counts a lock, and gives it back with what it earned from those before it.
  Clear extend(Clear clear);
};

/// Judges a piece whose last movement was a turn with this kick.
Spin spin_of(const Field& field, const Piece& piece, int32_t kick);

}  // namespace arcade::blocks
