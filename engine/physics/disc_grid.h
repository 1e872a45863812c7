#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/physics/disc.h"

namespace arcade {

/// The broad phase: discs sorted into square cells, row by row, so that the discs of cells side by
/// side are one run of memory.
class DiscGrid {
 public:
  explicit DiscGrid(int capacity) : entries_(capacity), starts_(capacity + 2) {}

  /// Sorts the discs, each as if its radius were greater by `margin`.
  void sort(std::span<const Disc> discs, Fixed margin);

  /// Writes the pairs that overlap, as many as fit, and returns their number.
  int find_pairs(std::span<DiscPair> pairs) const;

  /// Visits the index of each disc that reaches into the box, and of some that are near it.
  void each_near(Point low, Point high, auto&& visit) const {
    const Point reach{widest_, widest_};
    const Cell first = cell_of(low - reach);
    const Cell last = cell_of(high + reach);
    for (int row = first.y; row <= last.y; ++row) {
      for (const Entry& entry : run(row, first.x, last.x)) visit(entry.index);
    }
  }

 private:
  struct Entry {
    Point at;
    Fixed radius;
    int32_t index = 0;
  };

  /// The nearest cell, for a point off the grid.
  Cell cell_of(Point point) const {
    return {std::clamp((point.x - origin_.x).floor() / pitch_, 0, size_.x - 1),
            std::clamp((point.y - origin_.y).floor() / pitch_, 0, size_.y - 1)};
  }
  std::span<const Entry> run(int row, int first_column, int last_column) const {
    const uint16_t* cells = &starts_[row * size_.x];
    return {entries_.data() + cells[first_column], entries_.data() + cells[last_column + 1]};
  }
  void cover(std::span<const Disc> discs, Fixed margin);

  std::vector<Entry> entries_;
  std::vector<uint16_t> starts_;  ///< Each cell's first entry, and then the end.
  Point origin_;
  Cell size_;
  int32_t pitch_ = 1;  ///< A cell's side, in whole units.
  Fixed widest_;       ///< The greatest radius.
};

}  // namespace arcade
