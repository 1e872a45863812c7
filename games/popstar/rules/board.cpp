#include "rules/board.h"

#include <algorithm>
#include <bitset>
#include <cstring>
#include <utility>

namespace arcade::popstar {
namespace {

void close_gaps(Board& board, Columns disturbed, Events<Event>& events) {
  const int bottom = board.size.y - 1;
  Cell to{disturbed.first, bottom};
  for (int x = to.x; x < board.size.x && (x <= disturbed.last || x != to.x); ++x) {
    for (Cell from{x, bottom}; from.y >= 0; --from.y) {
      if (board[from].empty()) continue;
      if (from != to) {
        board[to] = std::exchange(board[from], {});
        events.push({.kind = Event::Kind::moved, .cell = from, .to = to});
      }
      --to.y;
    }
    if (to.y != bottom) to = {to.x + 1, bottom};
  }
}

/// The index of the first stone from `from` on, or -1. It is asked after every move.
int next_stone(const Board& board, int from) {
  const Star* stars = board.items.begin();
  const void* stone = std::memchr(stars + from, Star::stone_code, board.items.size() - from);
  return stone ? static_cast<int>(static_cast<const Star*>(stone) - stars) : -1;
}

bool drop_lonely_stones(Board& board, Events<Event>& events) {
  bool dropped = false;
  for (int index = next_stone(board, 0); index >= 0; index = next_stone(board, index + 1)) {
    const Cell cell = board.cell_at(index);
    const auto coloured = [&](Cell side) { return board.get(cell + side).colour() != 0; };
    if (std::ranges::any_of(four_sides, coloured)) continue;
    events.push(
        {.kind = Event::Kind::dropped, .star = std::exchange(board[cell], {}), .cell = cell});
    dropped = true;
  }
  return dropped;
}

}  // namespace

void find_group(const Board& board, Cell start, Cells& group) {
  group.clear();
  const int colour = board.get(start).colour();
  if (colour == 0) return;
  std::bitset<Cells::capacity> found;
  found[board.index_of(start)] = true;
  group.push_back(start);
  // The group is its own queue.
  for (int next = 0; next < group.size(); ++next) {
    for (const Cell side : four_sides) {
      const Cell cell = group[next] + side;
      if (board.get(cell).colour() != colour || found[board.index_of(cell)]) continue;
      found[board.index_of(cell)] = true;
      group.push_back(cell);
    }
  }
  if (group.size() < 2) group.clear();
}

bool has_move(const Board& board) {
  // From the bottom, where the stars are.
  for (Cell cell{0, board.size.y - 1}; cell.y >= 0; --cell.y) {
    for (cell.x = 0; cell.x < board.size.x; ++cell.x) {
      const int colour = board[cell].colour();
      if (colour != 0 && (board.get(cell + Cell{1, 0}).colour() == colour ||
                          board.get(cell + Cell{0, -1}).colour() == colour)) {
        return true;
      }
    }
  }
  return false;
}

int count_stars(const Board& board) {
  return static_cast<int>(std::ranges::count_if(board.items, [](Star s) { return !s.empty(); }));
}

Popped pop(Board& board, const Cells& group, Events<Event>& events) {
  InplaceVector<Cell, max_bombs> lit;
  int taken = 0;
  Columns columns{max_side, 0};
  const auto take = [&](Cell cell, Event::Kind kind) {
    const Star star = std::exchange(board[cell], {});
    columns = {std::min(columns.first, cell.x), std::max(columns.last, cell.x)};
    if (star.bomb()) lit.push_back(cell);
    events.push({.kind = kind, .star = star, .cell = cell, .count = taken++});
  };
  for (const Cell cell : group) take(cell, Event::Kind::popped);
  while (!lit.empty()) {
    const Cell bomb = lit.pop_back();
    for (const Cell step : eight_neighbours) {
      if (board.get(bomb + step).colour() != 0) take(bomb + step, Event::Kind::blasted);
    }
  }
  return {taken - group.size(), columns};
}

void settle(Board& board, Events<Event>& events, Columns disturbed) {
  close_gaps(board, disturbed, events);
  while (drop_lonely_stones(board, events)) close_gaps(board, {}, events);
}

Board deal(int side, int bombs, int stones, Rng& rng) {
  Board board = Board::of_size({side, side});
  do {
    for (Star& star : board.items) star.code = static_cast<uint8_t>(rng.between(1, colours));
    for (int placed = 0; placed < bombs + stones;) {
      Star& star = board.items[rng.below(board.items.size())];
      if (star.bomb() || star.stone()) continue;
      star.code = placed++ < bombs ? star.code | Star::bomb_bit : Star::stone_code;
    }
  } while (!has_move(board));
  return board;
}

}  // namespace arcade::popstar
