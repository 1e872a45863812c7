#include "rules/field.h"

#include <algorithm>

namespace arcade::blocks {

bool is_full(const Row& row) { return std::ranges::find(row, Kind::none) == row.end(); }

bool Field::fits(const Piece& piece) const {
  return std::ranges::none_of(piece.cells(), [&](Cell cell) { return blocked(cell); });
}

Piece Field::landing(Piece piece) const {
  while (!supports(piece)) piece = piece.moved(one_down);
  return piece;
}

std::optional<Kicked> Field::turn(const Piece& piece, Turn turn) const {
  for (int32_t kick = 0; const Cell offset : piece.kicks(turn)) {
    const Piece tried = piece.turned(turn).moved(offset);
    if (fits(tried)) return Kicked{tried, kick};
    ++kick;
  }
  return std::nullopt;
}

int32_t Field::height() const {
  int32_t height = field_rows;
  while (height > 0 && rows[height - 1] == Row{}) --height;
  return height;
}

void Field::place(const Piece& piece) {
  for (const Cell cell : piece.cells()) rows[cell.y][cell.x] = piece.kind;
}

void Field::remove_row(int32_t y) {
  std::copy(rows.begin() + y + 1, rows.end(), rows.begin() + y);
  rows.back() = {};
}

}  // namespace arcade::blocks
