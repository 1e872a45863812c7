#include "opponent/position.h"

#include <algorithm>

namespace arcade::gomoku {
namespace {

constexpr int wall_bits = 10;
constexpr uint64_t turn_key = Rng{}.next();

/// Which line of a direction holds a point, and where on it the point's window starts.
struct Seat {
  int line;
  int shift;
};

std::array<Seat, 4> seats_of(Spot spot) {
  const auto [x, y] = cell_of(spot);
  return {{{y, 2 * x}, {x, 2 * y}, {x - y + max_side, 2 * x}, {x + y, 2 * x}}};
}

bool makes_four(const Appraisal& point) { return point.threat >= Threat::four; }

}  // namespace

void Position::set(const Rules::State& state) {
  variant_ = state.variant;
  board_ = Board::of_size(state.board.size);
  books_ = {&ShapeBook::of(variant_, Stone::black), &ShapeBook::of(variant_, Stone::white)};
  turn_ = index_of(state.turn);
  ply_ = 0;
  empty_ = {};
  Tally& tally = tallies_[0] = {.hash = turn_ * turn_key};

  for (auto& lines : lines_) lines.fill(~uint64_t{0});
  for (const Cell cell : board_.cells()) {
    for (int direction = 0; const Seat seat : seats_of(spot_of(cell))) {
      lines_[direction++][seat.line] ^= uint64_t{3} << (seat.shift + wall_bits);
    }
  }
  for (const Cell cell : board_.cells()) {
    const Spot spot = spot_of(cell);
    empty_.flip(spot);
    crossings_[spot] = {};
    for (int direction = 0; const Seat seat : seats_of(spot)) {
      reread(tally, tally.sums, spot, direction, lines_[direction][seat.line] >> seat.shift);
      ++direction;
    }
  }
  for (const Cell cell : board_.cells()) {
    if (state.board[cell] == Stone::none) continue;
    place(tally, spot_of(cell), index_of(state.board[cell]));
    tally.changes = 0;
  }
  for (const Cell cell : state.moves) {
    tally.last[index_of(state.board[cell])] = spot_of(cell);
  }
}

void Position::play(Spot spot) {
  Tally& tally = tallies_[ply_ + 1] = tallies_[ply_];
  ++ply_;
  tally.hash ^= turn_key;
  tally.last[turn_] = spot;
  if (spot != nowhere) place(tally, spot, turn_);
  turn_ ^= 1;
}

void Position::undo() {
  turn_ ^= 1;
  const Tally& undone = tallies_[ply_--];
  if (undone.last[turn_] != nowhere) toggle(undone.last[turn_], turn_);
  for (int i = now().changes; i < undone.changes; ++i) {
    crossings_[journal_[i].spot] = journal_[i].before;
  }
}

/// Puts a stone down, or takes it up again.
void Position::toggle(Spot spot, int side) {
  empty_.flip(spot);
  Stone& point = board_[cell_of(spot)];
  point = point == Stone::none ? stone(side) : Stone::none;
  for (int direction = 0; const Seat seat : seats_of(spot)) {
    lines_[direction++][seat.line] ^= static_cast<uint64_t>(stone(side))
                                      << (seat.shift + wall_bits);
  }
}

void Position::place(Tally& tally, Spot spot, int side) {
  toggle(spot, side);
  tally.hash ^= Rng{(uint64_t{2} * spot) + side + 1}.next();
  // Copies, which the compiler can keep in registers.
  BySide<Sums> sums = tally.sums;
  int changes = tally.changes;
  for (const int each : {0, 1}) {
    const Appraisal& taken = (*books_[each])[crossings_[spot][each]];
    sums[each].add(taken, -1);
    tally.fours[each].flip(spot, makes_four(taken));
  }

  // Only where an overline matters does a stone change the shapes five points away.
  const uint64_t reach = variant_ == Variant::freestyle ? 0x055554 : 0x155555;
  const std::array<Seat, 4> seats = seats_of(spot);
#pragma unroll
  for (int direction = 0; direction < 4; ++direction) {
    const auto [index, shift] = seats[direction];
    const uint64_t line = lines_[direction][index];
    const int step = spot_of(directions[direction]);
    for (uint64_t open = ~(line | (line >> 1)) & (reach << shift); open != 0; open &= open - 1) {
      const int start = std::countr_zero(open) - wall_bits;
      const auto neighbour = static_cast<Spot>(spot + (((start - shift) >> 1) * step));
      journal_[changes++] = {neighbour, crossings_[neighbour]};
      reread(tally, sums, neighbour, direction, line >> start);
    }
  }
  tally.sums = sums;
  tally.changes = changes;

  // Worth a look: within two points of a stone, or three along a line.
  static constexpr std::array<uint32_t, 7> halo{0x49, 0x3E, 0x3E, 0x7F, 0x3E, 0x3E, 0x49};
  const auto [x, y] = cell_of(spot);
  for (int row = std::max(0, y - 3); row < std::min(max_side, y + 4); ++row) {
    tally.near.add_row(row, (halo[row - y + 3] << x) >> 3);
  }
}

/// Most of a search's time goes here, so it has no branch to mispredict.
[[gnu::always_inline]] inline void Position::reread(Tally& tally, BySide<Sums>& sums, Spot spot,
                                                    int direction, uint32_t window) {
  const BySide<Crossing> before = crossings_[spot];
  for (const int side : {0, 1}) {
    const ShapeBook& book = *books_[side];
    const Crossing after = (before[side] & ~(15 << (4 * direction))) |
                           (static_cast<int>(book.shape(window)) << (4 * direction));
    crossings_[spot][side] = after;
    sums[side].add(book[before[side]], -1);
    sums[side].add(book[after], 1);
    tally.fours[side].flip(spot, makes_four(book[before[side]]) != makes_four(book[after]));
  }
}

}  // namespace arcade::gomoku
