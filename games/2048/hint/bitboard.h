#pragma once

#include <cstdint>
#include <vector>

#include "rules/board.h"

namespace arcade::game_2048 {

/// A 4 x 4 board with four bits for each cell's rank, row by row from the lowest bits.
using Bitboard = uint64_t;

/// Ranks above 15 are brought down by closing gaps, which keeps the same moves legal.
Bitboard to_bitboard(Board board);

/// The lowest bit of every empty cell.
constexpr Bitboard empty_cells(Bitboard board) {
  board |= board >> 2;
  board |= board >> 1;
  return ~board & 0x1111'1111'1111'1111;
}

/// What each of the 65,536 rows slides to and is worth. Built at run time: it takes 512 kB.
class RowTable {
 public:
  static constexpr int rows = 1 << 16;

  /// Works out up to `count` more rows, and says whether all are done. They must be, before use.
  bool fill(int count = rows);

  /// The board after a slide in each of `directions`.
  std::array<Bitboard, 4> slides(Bitboard board) const;
  /// How promising a board looks. Always above 0, which is the worth of a lost one.
  float worth(Bitboard board) const;

 private:
  struct Slid {
    uint16_t left;
    uint16_t right;
  };

  std::vector<Slid> slid_ = std::vector<Slid>(rows);
  std::vector<float> worth_ = std::vector<float>(rows);
  int filled_ = 0;
};

}  // namespace arcade::game_2048
