#pragma once

#include <array>
#include <bit>

#include "rules/board.h"

namespace arcade::gomoku {

/// A point of the board as one number, in rows of 32.
using Spot = int16_t;
constexpr Spot nowhere = -1024;  ///< Far from every point.
constexpr int spot_count = 32 * max_side;

constexpr Spot spot_of(Cell cell) { return static_cast<Spot>((32 * cell.y) + cell.x); }
constexpr Cell cell_of(Spot spot) { return {spot & 31, spot >> 5}; }

/// How one point lies from another.
struct Bearing {
  int distance;   ///< In king's moves.
  int direction;  ///< An index of `directions`, or -1 if they share no line.
};

constexpr Bearing bearing(Spot from, Spot to) {
  const auto [x, y] = cell_of(to) - cell_of(from);
  const int direction = y == 0 ? 0 : x == 0 ? 1 : x == y ? 2 : x == -y ? 3 : -1;
  return {std::max(std::max(x, -x), std::max(y, -y)), direction};
}

class SpotSet {
 public:
  void flip(Spot spot, bool really = true) { words_[spot >> 6] ^= uint64_t{really} << (spot & 63); }
  void add_row(int y, uint32_t columns) { words_[y >> 1] |= uint64_t{columns} << (32 * (y & 1)); }

  SpotSet operator&(SpotSet set) const {
    for (int i = 0; i < word_count; ++i) set.words_[i] &= words_[i];
    return set;
  }

  /// The first spot that passes the test, or `nowhere`.
  Spot find(auto&& test) const {
    for (int i = 0; i < word_count; ++i) {
      for (uint64_t word = words_[i]; word != 0; word &= word - 1) {
        const auto spot = static_cast<Spot>((64 * i) + std::countr_zero(word));
        if (test(spot)) return spot;
      }
    }
    return nowhere;
  }
  void for_each(auto&& visit) const {
    find([&](Spot spot) { return visit(spot), false; });
  }

 private:
  static constexpr int word_count = spot_count / 64;
  std::array<uint64_t, word_count> words_{};
};

}  // namespace arcade::gomoku
