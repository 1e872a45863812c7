#include "hint/frontier.h"

#include <algorithm>

namespace arcade::minesweeper {

Frontier::Frontier(const Tiles& tiles) {
  std::vector<int> clue_at(tiles.items.size(), -1);
  for (const Cell cell : tiles.cells()) {
    if (!is_open(tiles[cell])) continue;
    Clue clue{.cell = cell, .mines = number_of(tiles[cell])};
    for (const Cell step : eight_neighbours) {
      if (!tiles.contains(cell + step)) continue;
      clue.mines -= tiles[cell + step] == Tile::flag;
      clue.room += tiles[cell + step] == Tile::covered;
    }
    if (clue.room == 0 && clue.mines == 0) continue;
    clue_at[tiles.index_of(cell)] = static_cast<int>(clues.size());
    clues.push_back(clue);
  }

  for (const Cell cell : tiles.cells()) {
    if (tiles[cell] != Tile::covered) continue;
    Box box{.cells = {cell}};
    for (const Cell next : around(tiles.size, cell)) {
      if (const int clue = clue_at[tiles.index_of(next)]; clue >= 0) box.clues.push_back(clue);
    }
    if (box.clues.empty()) {
      inland.push_back(cell);
      continue;
    }
    const auto& near = clues[box.clues[0]].boxes;
    const int* same =
        std::ranges::find_if(near, [&](int b) { return boxes[b].clues == box.clues; });
    if (same != near.end()) {
      boxes[*same].cells.push_back(cell);
      continue;
    }
    for (const int clue : box.clues) clues[clue].boxes.push_back(static_cast<int>(boxes.size()));
    boxes.push_back(box);
  }
}

std::vector<int> Frontier::counting_order() const {
  std::vector<int> order;
  std::vector<int> boxes_done(clues.size());
  std::vector<bool> placed(boxes.size());
  std::vector<int> begun;
  const auto boxes_left = [&](int clue) { return clues[clue].boxes.size() - boxes_done[clue]; };
  const auto finish = [&](int clue) {
    for (const int box : clues[clue].boxes) {
      if (placed[box]) continue;
      placed[box] = true;
      order.push_back(box);
      for (const int other : boxes[box].clues) {
        if (boxes_done[other]++ == 0) begun.push_back(other);
      }
    }
    std::erase_if(begun, [&](int other) { return boxes_left(other) == 0; });
  };
  for (int clue = 0; clue < std::ssize(clues); ++clue) {
    finish(clue);
    while (!begun.empty()) finish(std::ranges::min(begun, {}, boxes_left));
  }
  return order;
}

}  // namespace arcade::minesweeper
