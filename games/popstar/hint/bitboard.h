#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace arcade::popstar::hint {

/// A set of cells. Each of `Side` columns is a lane of `Side` bits with the floor in bit 0. A
/// lane's top bit is never a star, so a shift by one row cannot carry a star into the next column.
template <int Side>
struct Bitboard {
  static constexpr int lanes_per_word = 64 / Side;
  static constexpr int word_count = Side / lanes_per_word;
  static constexpr uint64_t floor_bits = ~uint64_t{0} / ((uint64_t{1} << Side) - 1);
  static constexpr uint64_t top_bits = floor_bits << (Side - 1);

  std::array<uint64_t, word_count> words{};

  static constexpr Bitboard from(auto&& word_at) {
    Bitboard result;
#pragma unroll 4
    for (int i = 0; i < word_count; ++i) result.words[i] = word_at(i);
    return result;
  }
  /// A cell's index is its column times `Side`, plus its height.
  static constexpr Bitboard only(int index) {
    return from([&](int i) { return i == index / 64 ? uint64_t{1} << (index % 64) : 0; });
  }

  static constexpr Bitboard playable() {
    return from([](int) { return ~top_bits; });
  }

  constexpr bool operator==(const Bitboard&) const = default;
  constexpr Bitboard operator~() const {
    return from([&](int i) { return ~words[i]; });
  }
  constexpr Bitboard operator&(const Bitboard& b) const {
    return from([&](int i) { return words[i] & b.words[i]; });
  }
  constexpr Bitboard operator|(const Bitboard& b) const {
    return from([&](int i) { return words[i] | b.words[i]; });
  }

  constexpr bool any() const {
    uint64_t all = 0;
    for (const uint64_t word : words) all |= word;
    return all != 0;
  }
  constexpr int count() const {
    int total = 0;
    for (const uint64_t word : words) total += std::popcount(word);
    return total;
  }
  /// The sum of the cells' column numbers.
  constexpr int column_sum() const {
    int total = 0;
    for (int i = 0; i < word_count; ++i) {
      // Each lane's count, in its own low bits. One product then weighs and adds them.
      uint64_t counts = words[i] - (words[i] >> 1 & 0x5555555555555555);
      counts = (counts & 0x3333333333333333) + (counts >> 2 & 0x3333333333333333);
      counts = (counts + (counts >> 4)) & 0x0F0F0F0F0F0F0F0F;
      for (int bits = 8; bits < Side; bits *= 2) counts += counts >> bits;
      uint64_t numbers = 0;
      for (int lane = 0; lane < lanes_per_word; ++lane) {
        numbers = numbers << Side | static_cast<uint64_t>((i * lanes_per_word) + lane);
      }
      total += static_cast<int>(((counts & (floor_bits * 0xFF)) * numbers) >> (64 - Side));
    }
    return total;
  }
  /// The lowest index in a set that is not empty.
  constexpr int first() const {
    int i = 0;
    while (words[i] == 0) ++i;
    return (i * 64) + std::countr_zero(words[i]);
  }
  /// The highest.
  constexpr int last() const {
    int i = word_count - 1;
    while (words[i] == 0) --i;
    return (i * 64) + 63 - std::countl_zero(words[i]);
  }

  constexpr Bitboard up() const {
    return from([&](int i) { return words[i] << 1; });
  }
  constexpr Bitboard down() const {
    return from([&](int i) { return words[i] >> 1; });
  }
  constexpr Bitboard right() const {
    return from(
        [&](int i) { return words[i] << Side | (i > 0 ? words[i - 1] >> (64 - Side) : 0); });
  }
  constexpr Bitboard left() const {
    return from([&](int i) {
      return words[i] >> Side | (i + 1 < word_count ? words[i + 1] << (64 - Side) : 0);
    });
  }
  /// The cells that share a side with one of these.
  constexpr Bitboard beside() const { return up() | down() | left() | right(); }
  /// These cells and their eight neighbours.
  constexpr Bitboard around() const {
    const Bitboard row = *this | left() | right();
    return row | row.up() | row.down();
  }
  /// In each column, the lowest of these cells and everything above it.
  static constexpr uint64_t upward(uint64_t word) { return (word | (top_bits - word)) & ~top_bits; }

  constexpr Bitboard and_above() const {
    return from([&](int i) { return upward(words[i]); });
  }
  constexpr Bitboard and_below() const {
    return from([&](int i) {
      uint64_t word = words[i];
#pragma unroll
      for (int rows = 1; rows < Side; rows *= 2) {
        word |= (word >> rows) & (floor_bits * ((uint64_t{1} << (Side - rows)) - 1));
      }
      return word;
    });
  }

  /// Bit x says whether column x holds any of these cells.
  constexpr uint32_t columns() const {
    uint64_t gather = 0;
    for (int lane = 0; lane < lanes_per_word; ++lane) {
      gather |= uint64_t{1} << (64 - lanes_per_word - (lane * (Side - 1)));
    }
    uint32_t mask = 0;
    for (int i = 0; i < word_count; ++i) {
      const uint64_t filled = ((words[i] + ~top_bits) & top_bits) >> (Side - 1);
      mask |= ((filled * gather) >> (64 - lanes_per_word)) << (i * lanes_per_word);
    }
    return mask;
  }

  /// The cells of `within` that are joined to these by their sides.
  constexpr Bitboard flooded(const Bitboard& within) const {
    for (Bitboard reached = *this;;) {
      const Bitboard fresh = reached.beside() & within & ~reached;
      if (!fresh.any()) return reached;
      reached = reached | fresh;
    }
  }
};

}  // namespace arcade::popstar::hint
