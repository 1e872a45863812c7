#include "hint/bitboard.h"

#include <algorithm>
#include <cmath>

namespace arcade::game_2048 {
namespace {

constexpr Rank top_nibble = 15;

constexpr uint16_t mirrored(unsigned row) {
  return (row << 12) | ((row << 4) & 0x0F00) | ((row >> 4) & 0x00F0) | (row >> 12);
}

/// Swaps the cells across the diagonal of each 2 x 2 block, and then the blocks.
constexpr Bitboard transposed(Bitboard board) {
  Bitboard moved = (board ^ (board >> 12)) & 0x0000'F0F0'0000'F0F0;
  board ^= moved ^ (moved << 12);
  moved = (board ^ (board >> 24)) & 0x0000'0000'FF00'FF00;
  return board ^ moved ^ (moved << 24);
}

/// The terms and their weights are the ones that nneonneo's 2048-ai made well known.
float row_worth(const Board& row) {
  constexpr float alive = 200'000;
  float bulk = 0;
  float rises = 0;
  float falls = 0;
  float previous_height = 0;
  int empties = 0;
  int mergeable = 0;
  int run = 0;
  Rank previous = 0;
  for (int x = 0; const Rank rank : row.items) {
    const float cube = rank * rank * rank;
    const float height = cube * rank;
    bulk += cube * std::sqrt(static_cast<float>(rank));
    if (x++ > 0) (height > previous_height ? rises : falls) += std::abs(height - previous_height);
    previous_height = height;
    if (rank == 0) {
      ++empties;
      continue;
    }
    run = rank == previous ? run + 1 : 1;
    mergeable += run == 2 ? 2 : run > 2;
    previous = rank;
  }
  return alive + (270 * empties) + (700 * mergeable) - (47 * std::min(rises, falls)) - (11 * bulk);
}

Bitboard packed(const Board& board) {
  Bitboard bits = 0;
  for (int i = 0; i < board.items.size(); ++i) {
    bits |= Bitboard{std::min(board.items[i], top_nibble)} << (4 * i);
  }
  return bits;
}

}  // namespace

Bitboard to_bitboard(Board board) {
  for (Rank gap = top_rank; gap > 0 && highest(board) > top_nibble; --gap) {
    if (std::ranges::count(board.items, gap) > 0) continue;
    for (Rank& rank : board.items) rank -= rank > gap;
  }
  return packed(board);
}

bool RowTable::fill(int count) {
  Board row = Board::of_size({side, 1});
  Events<Event> unseen;
  for (; count > 0 && filled_ < rows; --count) {
    const int bits = filled_++;
    for (int x = 0; x < side; ++x) row.items[x] = (bits >> (4 * x)) & top_nibble;
    worth_[bits] = row_worth(row);
    unseen.clear();
    slide(row, Direction::left, unseen);
    slid_[bits].left = packed(row);
    slid_[mirrored(bits)].right = mirrored(slid_[bits].left);
  }
  return filled_ == rows;
}

std::array<Bitboard, 4> RowTable::slides(Bitboard board) const {
  const Bitboard columns = transposed(board);
  Bitboard right = 0;
  Bitboard down = 0;
  Bitboard left = 0;
  Bitboard up = 0;
  for (int shift = 0; shift < 64; shift += 16) {
    const Slid row = slid_[static_cast<uint16_t>(board >> shift)];
    const Slid column = slid_[static_cast<uint16_t>(columns >> shift)];
    right |= Bitboard{row.right} << shift;
    down |= Bitboard{column.right} << shift;
    left |= Bitboard{row.left} << shift;
    up |= Bitboard{column.left} << shift;
  }
  return {right, transposed(down), left, transposed(up)};
}

float RowTable::worth(Bitboard board) const {
  const Bitboard columns = transposed(board);
  float sum = 0;
  for (int shift = 0; shift < 64; shift += 16) {
    sum += worth_[static_cast<uint16_t>(board >> shift)] +
           worth_[static_cast<uint16_t>(columns >> shift)];
  }
  return std::max(sum, 1.0F);
}

}  // namespace arcade::game_2048
