#pragma once

#include <optional>

#include "rules/piece.h"

namespace arcade::blocks {

constexpr int32_t columns = 10;
constexpr int32_t field_rows = 40;
constexpr int32_t visible_rows = 20;
constexpr Cell one_down{0, -1};

using Row = std::array<Kind, columns>;

bool is_full(const Row& row);

/// A piece after a turn, and which of the five offsets let it fit.
struct Kicked {
  Piece piece;
  int32_t kick = 0;
};

/// The locked cells.
struct Field {
  std::array<Row, field_rows> rows{};

  bool operator==(const Field&) const = default;

  /// Filled, or outside the field.
  bool blocked(Cell cell) const {
    return cell.x < 0 || cell.x >= columns || cell.y < 0 || cell.y >= field_rows ||
           rows[cell.y][cell.x] != Kind::none;
  }
  bool fits(const Piece& piece) const;
  bool supports(const Piece& piece) const { return !fits(piece.moved(one_down)); }
  /// Where the piece comes to rest, which is where its ghost is drawn.
  Piece landing(Piece piece) const;
  std::optional<Kicked> turn(const Piece& piece, Turn turn) const;
  /// The number of rows up to the highest filled cell.
  int32_t height() const;

  void place(const Piece& piece);
  /// The rows above move down rigidly.
  void remove_row(int32_t y);
};

}  // namespace arcade::blocks
