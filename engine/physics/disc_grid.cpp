#include "engine/physics/disc_grid.h"

namespace arcade {

void DiscGrid::cover(std::span<const Disc> discs, Fixed margin) {
  origin_ = discs.empty() ? Point{} : discs[0].at;
  Point far = origin_;
  Fixed radius;
  for (const Disc& disc : discs) {
    origin_ = {std::min(origin_.x, disc.at.x), std::min(origin_.y, disc.at.y)};
    far = {std::max(far.x, disc.at.x), std::max(far.y, disc.at.y)};
    radius = std::max(radius, disc.radius);
  }
  widest_ = radius + margin;
  // Discs that lie far apart get larger cells, never more of them.
  const Point extent = far - origin_;
  for (pitch_ = (widest_ * 2).floor() + 1;; pitch_ *= 2) {
    size_ = {(extent.x.floor() / pitch_) + 1, (extent.y.floor() / pitch_) + 1};
    if (size_.x * size_.y <= std::ssize(entries_)) return;
  }
}

void DiscGrid::sort(std::span<const Disc> discs, Fixed margin) {
  cover(discs, margin);
  const auto start_of = [&](const Disc& disc) -> uint16_t& {
    const Cell cell = cell_of(disc.at);
    return starts_[(cell.y * size_.x) + cell.x];
  };
  // A counting sort: count, sum to each cell's end, and fill each cell from its end.
  const int cells = size_.x * size_.y;
  std::fill_n(starts_.begin(), cells + 1, 0);
  for (const Disc& disc : discs) ++start_of(disc);
  for (int cell = 0; cell < cells; ++cell) starts_[cell + 1] += starts_[cell];
  for (int index = std::ssize(discs) - 1; index >= 0; --index) {
    const Disc& disc = discs[index];
    entries_[--start_of(disc)] = {disc.at, disc.radius + margin, index};
  }
}

int DiscGrid::find_pairs(std::span<DiscPair> pairs) const {
  const int last = std::ssize(pairs) - 1;
  int count = 0;
  const auto pair_with = [&](Entry a, std::span<const Entry> others) {
    // Written before it is known to count: a branch here would be a coin toss.
    for (const Entry& b : others) {
      const int64_t reach = (a.radius + b.radius).raw;
      pairs[count] = {static_cast<uint16_t>(a.index), static_cast<uint16_t>(b.index)};
      count = std::min(last, count + int{raw_length_squared(b.at - a.at) < reach * reach});
    }
  };
  for (int row = 0; row < size_.y; ++row) {
    for (int column = 0; column < size_.x; ++column) {
      const int right = std::min(column + 1, size_.x - 1);
      auto beside = run(row, column, right);
      std::span<const Entry> below;
      if (row + 1 < size_.y) below = run(row + 1, std::max(column - 1, 0), right);
      for (const Entry& entry : run(row, column, column)) {
        beside = beside.subspan(1);
        pair_with(entry, beside);
        pair_with(entry, below);
      }
    }
  }
  return count;
}

}  // namespace arcade
