#include "hint/endgame.h"

#include <algorithm>
#include <bit>

#include "engine/core/pack.h"
#include "hint/frontier.h"

namespace arcade::minesweeper {
namespace {

constexpr int max_endgame_layouts = 1000;
constexpr int64_t max_endgame_nodes = 3'000'000;

}  // namespace

std::optional<Endgame> Endgame::of(const Tiles& tiles, int mines, const Odds& odds) {
  if (odds.layouts.share_of(max_endgame_layouts) > 1 || count(tiles, Tile::covered) >= 64) {
    return std::nullopt;
  }
  const Frontier frontier(tiles);
  Endgame endgame;
  std::vector<Cell>& cells = endgame.cells_;
  for (const int index : frontier.counting_order()) {
    for (const Cell cell : frontier.boxes[index].cells) cells.push_back(cell);
  }
  cells.insert(cells.end(), frontier.inland.begin(), frontier.inland.end());
  for (const Cell cell : cells) endgame.neighbours_.push_back(endgame.bits_around(cell));

  std::vector<Demand> demands{{(Bits{1} << cells.size()) - 1, mines - count(tiles, Tile::flag)}};
  for (const auto& clue : frontier.clues) {
    demands.push_back({endgame.bits_around(clue.cell), clue.mines});
  }
  endgame.list_layouts(demands, 0, 0);
  return endgame;
}

int Endgame::wins_after(Cell cell, int to_beat) {
  const auto index = std::ranges::find(cells_, cell) - cells_.begin();
  return wins_after(layouts_, static_cast<int>(index), to_beat);
}

bool Endgame::exhausted() const { return nodes_ > max_endgame_nodes; }

Endgame::Bits Endgame::bits_around(Cell centre) const {
  Bits bits = 0;
  for (size_t i = 0; i < cells_.size(); ++i) bits |= Bits{touching(cells_[i], centre)} << i;
  return bits;
}

void Endgame::list_layouts(const std::vector<Demand>& demands, int next, Bits mined) {
  nodes_ += std::ssize(demands);
  const auto unmet = [&](const Demand& demand) {
    const int owed = demand.mines - std::popcount(demand.cells & mined);
    return owed < 0 || owed > std::popcount(demand.cells >> next);
  };
  if (exhausted() || std::ranges::any_of(demands, unmet)) return;
  if (next == std::ssize(cells_)) return layouts_.push_back(mined);
  list_layouts(demands, next + 1, mined);
  list_layouts(demands, next + 1, mined | (Bits{1} << next));
}

int Endgame::wins(const Layouts& layouts) {
  const auto total = static_cast<int>(layouts.size());
  if (total <= 1 || exhausted()) return total;
  const uint64_t key = hash_of(layouts);
  if (const auto known = known_wins_.find(key); known != known_wins_.end()) return known->second;

  // Only a cell that can show two different numbers is worth its risk. With none, one layout wins.
  std::vector<std::pair<int, int>> telling;
  for (int cell = 0; cell < std::ssize(cells_); ++cell) {
    int mined = 0;
    unsigned numbers = 0;
    for (const Bits layout : layouts) {
      const bool mine = (layout >> cell) & 1;
      mined += mine;
      numbers |= unsigned{!mine} << std::popcount(layout & neighbours_[cell]);
    }
    if (std::popcount(numbers) > 1) telling.emplace_back(mined, cell);
  }
  nodes_ += total * std::ssize(cells_);
  std::ranges::sort(telling);

  int best = 1;
  for (const auto& [mined, cell] : telling) {
    if (total - mined <= best) break;
    best = std::max(best, wins_after(layouts, cell, best));
    if (mined == 0) break;  // What is free to learn cannot hurt.
  }
  return known_wins_[key] = best;
}

int Endgame::wins_after(const Layouts& layouts, int cell, int to_beat) {
  std::array<Layouts, 9> by_number;
  int at_most = 0;
  for (const Bits layout : layouts) {
    if ((layout >> cell) & 1) continue;
    by_number[std::popcount(layout & neighbours_[cell])].push_back(layout);
    ++at_most;
  }
  nodes_ += std::ssize(layouts);
  for (const Layouts& rest : by_number) {
    if (at_most <= to_beat) break;
    at_most -= static_cast<int>(rest.size()) - wins(rest);
  }
  return at_most;
}

}  // namespace arcade::minesweeper
