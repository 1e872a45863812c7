#include "rules/board.h"

#include <algorithm>
#include <utility>

namespace arcade::game_2048 {
namespace {

bool can_merge(Rank a, Rank b) { return a == b && a < top_rank; }

/// Slides the line that starts at `wall` and runs along `inward`.
int32_t slide_line(Board& board, Cell wall, Cell inward, Events<Event>& events) {
  int32_t points = 0;
  Cell to = wall;  // The nearest cell that is empty, or whose tile may still merge.
  for (Cell from = wall + inward; board.contains(from); from += inward) {
    const Rank rank = std::exchange(board[from], 0);
    if (rank == 0) continue;
    if (can_merge(rank, board[to])) {
      points += value_of(++board[to]);
      events.push({Event::Kind::merged, board[to], from, to});
      to += inward;
      continue;
    }
    if (board[to] != 0) to += inward;
    board[to] = rank;
    if (to != from) events.push({Event::Kind::slid, rank, from, to});
  }
  return points;
}

}  // namespace

bool can_slide(const Board& board, Direction direction) {
  for (const Cell cell : board.cells()) {
    const Cell ahead = cell + four_sides[static_cast<int>(direction)];
    if (board[cell] == 0 || !board.contains(ahead)) continue;
    if (board[ahead] == 0 || can_merge(board[cell], board[ahead])) return true;
  }
  return false;
}

bool has_move(const Board& board) {
  return std::ranges::any_of(directions, [&](Direction way) { return can_slide(board, way); });
}

Rank highest(const Board& board) { return std::ranges::max(board.items); }

int32_t slide(Board& board, Direction direction, Events<Event>& events) {
  const Cell step = four_sides[static_cast<int>(direction)];
  int32_t points = 0;
  for (const Cell cell : board.cells()) {
    if (!board.contains(cell + step)) points += slide_line(board, cell, -step, events);
  }
  return points;
}

void spawn(Board& board, Rng& rng, Events<Event>& events) {
  int skipped = rng.below(static_cast<int>(std::ranges::count(board.items, 0)));
  const Rank rank = rng.below(10) < 9 ? 1 : 2;
  for (const Cell cell : board.cells()) {
    if (board[cell] != 0 || skipped-- != 0) continue;
    board[cell] = rank;
    events.push({.kind = Event::Kind::spawned, .rank = rank, .cell = cell});
  }
}

}  // namespace arcade::game_2048
