#pragma once

#include <array>

#include "engine/core/geometry.h"
#include "engine/core/inplace_vector.h"

namespace arcade {

constexpr std::array<Cell, 4> four_sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<Cell, 8> eight_neighbours{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Every cell of a rectangle, row by row: `for (Cell cell : CellRange{size})`.
struct CellRange {
  struct Iterator {
    Cell cell;
    int32_t width;

    constexpr bool operator==(const Iterator&) const = default;
    constexpr Cell operator*() const { return cell; }
    constexpr void operator++() {
      if (++cell.x == width) cell = {0, cell.y + 1};
    }
  };

  Cell size;

  constexpr Iterator begin() const { return {{0, 0}, size.x}; }
  constexpr Iterator end() const { return {{0, size.x > 0 ? size.y : 0}, size.x}; }
};

/// A board of any shape up to `Capacity` cells, with no heap.
template <class T, int Capacity>
struct Grid {
  Cell size;
  InplaceVector<T, Capacity> items;  ///< Row by row.

  static constexpr Grid of_size(Cell size) {
    Grid grid{size};
    grid.items.resize(size.x * size.y);
    return grid;
  }

  constexpr bool operator==(const Grid&) const = default;
  constexpr bool contains(Cell c) const {
    return c.x >= 0 && c.y >= 0 && c.x < size.x && c.y < size.y;
  }
  constexpr int32_t index_of(Cell c) const { return (c.y * size.x) + c.x; }
  constexpr Cell cell_at(int32_t index) const { return {index % size.x, index / size.x}; }
  constexpr T& operator[](Cell c) { return items[index_of(c)]; }
  constexpr const T& operator[](Cell c) const { return items[index_of(c)]; }
  /// Reads `T{}` off the board.
  constexpr T get(Cell c) const { return contains(c) ? (*this)[c] : T{}; }
  constexpr CellRange cells() const { return {size}; }
};

}  // namespace arcade
