#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/physics/box.h"

namespace arcade {

/// A set of the numbers below `Capacity`, which is read in rising order.
template <int Capacity>
struct IndexSet {
  static constexpr int word_count = (Capacity + 63) / 64;
  std::array<uint64_t, word_count> words{};

  constexpr void insert(unsigned index) { words[index / 64] |= uint64_t{1} << (index % 64); }
  constexpr bool contains(unsigned index) const { return (words[index / 64] >> (index % 64)) & 1; }
  constexpr void operator|=(const IndexSet& other) {
    for (int i = 0; i < word_count; ++i) words[i] |= other.words[i];
  }
  constexpr IndexSet operator&(IndexSet other) const {
    for (int i = 0; i < word_count; ++i) other.words[i] &= words[i];
    return other;
  }
  constexpr void for_each(auto&& visit) const {
    for (int i = 0; i < word_count; ++i) {
      for (uint64_t left = words[i]; left != 0; left &= left - 1) {
        visit((i * 64) + std::countr_zero(left));
      }
    }
  }
};

/// Finds which shapes may overlap another, with no sort and so with no ties to break.
///
/// The plane is cut into columns and rows 64 units wide, and each keeps the set of shapes that
/// reach into it. Shapes can overlap only if they share both a column and a row. The lanes repeat
/// every 1,024 units, so the plane needs no bounds.
template <int Capacity>
class BroadPhase {
 public:
  using Set = IndexSet<Capacity>;

  constexpr void insert(int index, const Shape& shape) {
    const auto enter = [&](Set& lane) { lane.insert(index); };
    for_lanes(columns_, shape.centre.x, shape.reach().x, enter);
    for_lanes(rows_, shape.centre.y, shape.reach().y, enter);
  }

  /// Every inserted shape that overlaps `shape`, and some that do not.
  constexpr Set near(const Shape& shape) const {
    return gather(columns_, shape.centre.x, shape.reach().x) &
           gather(rows_, shape.centre.y, shape.reach().y);
  }

 private:
  static constexpr int lane_count = 16;
  static constexpr int lane_shift = 16 + 6;  ///< From a raw coordinate to its lane.
  using Lanes = std::array<Set, lane_count>;

  static constexpr void for_lanes(auto& lanes, Fixed centre, Fixed reach, auto&& visit) {
    const int first = (centre - reach).raw >> lane_shift;
    const int last = std::min((centre + reach).raw >> lane_shift, first + lane_count - 1);
    for (int lane = first; lane <= last; ++lane) visit(lanes[lane & (lane_count - 1)]);
  }

  static constexpr Set gather(const Lanes& lanes, Fixed centre, Fixed reach) {
    Set all;
    for_lanes(lanes, centre, reach, [&](const Set& lane) { all |= lane; });
    return all;
  }

  Lanes columns_{};
  Lanes rows_{};
};

}  // namespace arcade
