#pragma once

#include <array>
#include <cstdint>

#include "engine/core/geometry.h"

// In these rules y grows upward, and row 0 is the floor.

namespace arcade::blocks {

/// What fills a cell. The pieces are in the order that a bag has before it is shuffled.
enum class Kind : uint8_t { none, i, o, t, j, l, s, z, rubble };

constexpr std::array all_pieces{Kind::i, Kind::o, Kind::t, Kind::j, Kind::l, Kind::s, Kind::z};

enum class Turn : uint8_t { clockwise = 1, anticlockwise = 3 };

using Cells = std::array<Cell, 4>;
using Kicks = std::array<Cell, 5>;

struct Piece {
  Kind kind = Kind::none;
  uint8_t facing = 0;  ///< Clockwise quarter turns: the states 0, R, 2 and L.
  Cell corner;         ///< The bottom left of the square box that it turns in.

  /// Just above the visible rows.
  static Piece spawned(Kind kind);

  bool operator==(const Piece&) const = default;
  Cells cells() const;
  int32_t bottom() const;
  Piece moved(Cell by) const { return {kind, facing, corner + by}; }
  Piece turned(Turn turn) const {
    return {kind, static_cast<uint8_t>((facing + static_cast<int>(turn)) % 4), corner};
  }
  /// The offsets that the Super Rotation System tries, in order, after this turn.
  Kicks kicks(Turn turn) const;
  /// The corners of a T's box: first the two beside its point.
  Cells t_corners() const;
};

}  // namespace arcade::blocks
