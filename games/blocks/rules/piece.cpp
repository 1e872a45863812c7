#include "rules/piece.h"

#include <algorithm>

namespace arcade::blocks {
namespace {

struct Outline {
  int32_t side;
  Cell spawn;
  Cells cells;
};

constexpr std::array<Outline, 7> outlines{{
    {4, {3, 18}, {{{0, 2}, {1, 2}, {2, 2}, {3, 2}}}},  // I
    {2, {4, 20}, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},  // O
    {3, {3, 19}, {{{0, 1}, {1, 1}, {2, 1}, {1, 2}}}},  // T
    {3, {3, 19}, {{{0, 1}, {1, 1}, {2, 1}, {0, 2}}}},  // J
    {3, {3, 19}, {{{0, 1}, {1, 1}, {2, 1}, {2, 2}}}},  // L
    {3, {3, 19}, {{{0, 1}, {1, 1}, {1, 2}, {2, 2}}}},  // S
    {3, {3, 19}, {{{1, 1}, {2, 1}, {0, 2}, {1, 2}}}},  // Z
}};

// For the clockwise turn out of each facing. The turn back tries the opposite offsets.
constexpr std::array<Kicks, 4> usual_kicks{{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
constexpr std::array<Kicks, 4> i_kicks{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

const Outline& outline_of(Kind kind) { return outlines[static_cast<int>(kind) - 1]; }

/// Carries cells of the piece's box, as they are at spawn, to where they are now.
Cells placed(const Piece& piece, Cells cells) {
  const int32_t last = outline_of(piece.kind).side - 1;
  for (Cell& cell : cells) {
    for (int turn = 0; turn < piece.facing; ++turn) cell = {cell.y, last - cell.x};
    cell += piece.corner;
  }
  return cells;
}

}  // namespace

Piece Piece::spawned(Kind kind) { return {.kind = kind, .corner = outline_of(kind).spawn}; }

Cells Piece::cells() const { return placed(*this, outline_of(kind).cells); }

int32_t Piece::bottom() const { return std::ranges::min(cells(), {}, &Cell::y).y; }

Kicks Piece::kicks(Turn turn) const {
  const auto& table = kind == Kind::i ? i_kicks : usual_kicks;
  if (turn == Turn::clockwise) return table[facing];
  Kicks back = table[turned(turn).facing];
  for (Cell& offset : back) offset = -offset;
  return back;
}

Cells Piece::t_corners() const { return placed(*this, {{{0, 2}, {2, 2}, {0, 0}, {2, 0}}}); }

}  // namespace arcade::blocks
