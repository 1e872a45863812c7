#pragma once

#include <array>

#include "engine/core/geometry.h"
#include "engine/core/inplace_vector.h"

namespace arcade::tower_defence {

constexpr Cell field_size{20, 12};
/// Distances are in thousandths of a cell.
constexpr int32_t cell_length = 1000;
/// A place on the field, from the centre of the top left cell.
using Spot = Vec2<int32_t>;

struct Map {
  InplaceVector<Cell, 12> corners;  ///< Of the road, from the burrow to the cake.
  int32_t toughness = 100;          ///< Percent of health: a kinder road gets hardier enemies.

  int32_t road_length() const;
  /// The place `distance` along the road.
  Spot spot_at(int32_t distance) const;
  bool on_road(Cell cell) const;
  /// Whether a tower may stand here.
  bool is_plot(Cell cell) const;
};

/// In the order of `modes`.
inline constexpr std::array<Map, 3> maps{{
    {{{0, 5}, {4, 5}, {4, 1}, {9, 1}, {9, 10}, {14, 10}, {14, 3}, {19, 3}}, 104},
    {{{0, 2}, {7, 2}, {7, 10}, {3, 10}, {3, 6}, {16, 6}, {16, 1}, {12, 1}, {12, 9}, {19, 9}}, 140},
    {{{0, 9}, {5, 9}, {5, 2}, {15, 2}, {15, 5}, {10, 5}, {10, 9}, {19, 9}}, 120},
}};

constexpr bool within(Cell tower, int32_t range, Spot spot) {
  const Spot gap = spot - (tower * cell_length);
  return (gap.x * gap.x) + (gap.y * gap.y) <= range * range;
}

}  // namespace arcade::tower_defence
