#include "hint/proof.h"

#include <algorithm>
#include <span>

#include "hint/chooser.h"

namespace arcade::minesweeper {
namespace {

constexpr int64_t max_proof_nodes = 5'000'000;

}  // namespace

Proof::Proof(const Tiles& visible, int mines, Cell cell)
    : tiles_(numbers_only(visible)),
      mines_(mines),
      cell_(cell),
      untried_(numbers()),
      batch_(untried_.size()) {
  std::ranges::sort(untried_, {}, [&](Cell number) {
    const Cell way = number - cell;
    return std::pair((way.x * way.x) + (way.y * way.y), tiles_.index_of(number));
  });
}

bool Proof::think(int64_t nodes) {
  const auto done = [&] { return untried_.empty() || nodes_ > max_proof_nodes; };
  for (const int64_t before = nodes_; !done() && nodes_ - before < nodes;) {
    batch_ = std::min(batch_, untried_.size());
    Tiles without = tiles_;
    for (const Cell number : std::span(untried_).last(batch_)) without[number] = Reasoner::safe;
    const bool spared = holds(without);
    if (spared) tiles_ = without;
    if (spared || batch_ == 1) untried_.resize(untried_.size() - batch_);
    batch_ = spared ? batch_ * 2 : (batch_ + 1) / 2;
  }
  return done();
}

std::vector<Cell> Proof::numbers() const {
  std::vector<Cell> cells;
  for (const Cell cell : tiles_.cells()) {
    if (is_open(tiles_[cell])) cells.push_back(cell);
  }
  return cells;
}

bool Proof::holds(const Tiles& tiles) {
  const Tiles known = reasoned(tiles, mines_);
  nodes_ += known.items.size();
  if (known[cell_] == Reasoner::safe) return true;
  const Odds odds = count_layouts(known, mines_);
  nodes_ += odds.nodes;
  return odds.verdict == Odds::Verdict::counted && odds.risks[known.index_of(cell_)] == 0;
}

}  // namespace arcade::minesweeper
