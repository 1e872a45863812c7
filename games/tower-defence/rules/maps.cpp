#include "rules/maps.h"

#include <algorithm>
#include <cstdlib>

namespace arcade::tower_defence {
namespace {

/// Every stretch of road runs along a row or a column.
int32_t cells_between(Cell a, Cell b) { return std::abs(b.x - a.x) + std::abs(b.y - a.y); }

}  // namespace

int32_t Map::road_length() const {
  int32_t cells = 0;
  for (int i = 1; i < corners.size(); ++i) cells += cells_between(corners[i - 1], corners[i]);
  return cells * cell_length;
}

Spot Map::spot_at(int32_t distance) const {
  for (int i = 1; i < corners.size(); ++i) {
    const Cell from = corners[i - 1];
    const int32_t cells = cells_between(from, corners[i]);
    if (distance < cells * cell_length) {
      return (from * cell_length) + ((corners[i] - from) / cells * distance);
    }
    distance -= cells * cell_length;
  }
  return corners.back() * cell_length;
}

bool Map::on_road(Cell cell) const {
  for (int i = 1; i < corners.size(); ++i) {
    const Cell from = corners[i - 1];
    const Cell to = corners[i];
    if (cells_between(from, cell) + cells_between(cell, to) == cells_between(from, to)) return true;
  }
  return false;
}

bool Map::is_plot(Cell cell) const {
  return cell.x >= 0 && cell.y >= 0 && cell.x < field_size.x && cell.y < field_size.y &&
         !on_road(cell);
}

}  // namespace arcade::tower_defence
