#pragma once

#include <algorithm>

#include "hint/bitboard.h"
#include "rules/board.h"

namespace arcade::popstar::hint {

/// A board of up to `Side` columns and `Side` - 1 rows, as the search holds it.
template <int Side>
class Position {
 public:
  using Bits = Bitboard<Side>;

  static bool fits(const Board& board) { return board.size.x <= Side && board.size.y < Side; }
  static Cell cell_at(int index, const Board& board) {
    return {index / Side, board.size.y - 1 - (index % Side)};
  }

  explicit Position(const Board& board) {
    for (const Cell cell : board.cells()) {
      const Star star = board[cell];
      const int code = star.stone() ? stone_code : star.colour() | (star.bomb() << bomb_plane);
      const int index = (cell.x * Side) + board.size.y - 1 - cell.y;
      for (int plane = 0; plane <= bomb_plane; ++plane) {
        planes_[plane].words[index / 64] |= static_cast<uint64_t>(code >> plane & 1)
                                            << (index % 64);
      }
    }
  }

  bool operator==(const Position&) const = default;
  Bits stars() const { return planes_[0] | planes_[1] | planes_[2]; }
  /// The stars of colour 1 to 5.
  Bits of(int code) const {
    const auto matching = [&](int plane, int i) {
      return planes_[plane].words[i] ^ ((code >> plane & 1) != 0 ? 0 : ~uint64_t{0});
    };
    return Bits::from([&](int i) { return matching(0, i) & matching(1, i) & matching(2, i); });
  }

  uint64_t hash() const {
    uint64_t total = 0;
    for (int i = 0; i < Bits::word_count; ++i) {
      uint64_t mixed = i;
      for (const Bits& plane : planes_) {
        mixed = (std::rotl(mixed, 29) ^ plane.words[i]) * 0x9E3779B97F4A7C15;
      }
      total = (total + (mixed ^ (mixed >> 32))) * 0xBF58476D1CE4E5B9;
    }
    return total;
  }

  /// The stars that are in a group.
  Bits paired() const {
    Bits all;
    for (int colour = 1; colour <= colours; ++colour) {
      const Bits own = of(colour);
      all = all | (own & own.beside());
    }
    return all;
  }

  Bits group_at(int index) const {
    int colour = 0;
    for (int plane = 0; plane < bomb_plane; ++plane) {
      colour |= (planes_[plane].words[index / 64] >> (index % 64) & 1) << plane;
    }
    return Bits::only(index).flooded(of(colour));
  }

  /// The position once the group has popped, its bombs have burst, and everything has settled.
  Position after(Bits gone) const {
    for (Bits lit = gone & planes_[bomb_plane]; lit.any();) {
      const Bits caught = lit.around() & coloured() & ~gone;
      gone = gone | caught;
      lit = caught & planes_[bomb_plane];
    }
    Position next = *this;
    do {
      next.let_fall(gone);
      next.close_columns();
      gone = next.stones();
      if (gone.any()) gone = gone & ~next.coloured().beside();
    } while (gone.any());
    return next;
  }

 private:
  static constexpr int stone_code = 6;
  static constexpr int bomb_plane = 3;

  Bits stones() const { return planes_[1] & planes_[2]; }
  Bits coloured() const { return stars() & ~stones(); }

  /// Each pass takes the lowest hole out of every column of a word at once.
  void let_fall(const Bits& gone) {
    for (int i = 0; i < Bits::word_count; ++i) {
      for (uint64_t holes = gone.words[i]; holes != 0;) {
        const uint64_t falling = Bits::upward(holes);
        for (Bits& plane : planes_) {
          plane.words[i] = (plane.words[i] & ~falling) | (plane.words[i] >> 1 & falling);
        }
        holes = holes >> 1 & falling;
      }
    }
  }

  void close_columns() {
    for (uint32_t filled = stars().columns(); (filled & (filled + 1)) != 0;) {
      const int gap = std::countr_one(filled);
      const Bits kept = Bits::from([&](int i) {
        const int bits = (gap * Side) - (i * 64);
        return bits >= 64 ? ~uint64_t{0} : (uint64_t{1} << std::max(0, bits)) - 1;
      });
      for (Bits& plane : planes_) plane = (plane & kept) | (plane.left() & ~kept);
      filled = (filled >> 1) | ((1U << gap) - 1);
    }
  }

  /// The three bits of each star's colour, and then the bombs.
  std::array<Bits, 4> planes_;
};

}  // namespace arcade::popstar::hint
