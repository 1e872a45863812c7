#include "hint/expectimax.h"

#include <algorithm>
#include <bit>

namespace arcade::game_2048 {
namespace {

/// Calls `visit` with each board that a new tile can make, and its chance.
void for_each_spawn(Bitboard board, auto&& visit) {
  Bitboard empties = empty_cells(board);
  const float share = 1.0F / std::popcount(empties);
  for (; empties != 0; empties &= empties - 1) {
    const Bitboard two = empties & -empties;
    visit(board | two, 0.9F * share);
    visit(board | (two << 1), 0.1F * share);
  }
}

}  // namespace

void Expectimax::start(const Board& board, int64_t max_nodes) {
  rows_.fill();
  const Bitboard bits = to_bitboard(board);
  const auto slides = rows_.slides(bits);
  branches_.clear();
  best_.reset();
  for (const Direction direction : directions) {
    if (!can_slide(board, direction)) continue;
    best_ = direction;
    for_each_spawn(slides[static_cast<int>(direction)], [&](Bitboard next, float chance) {
      branches_.push_back({direction, next, chance});
    });
  }
  next_branch_ = 0;
  worths_ = {};
  depth_ = 0;
  least_chance_ = 1.0F / 512;
  nodes_ = 0;
  max_nodes_ = max_nodes;
  last_node_ = INT64_MAX;
  pass_ += max_depth + 1;
  done_ = branches_.empty() || branches_.front().direction == best_;
}

bool Expectimax::think(int64_t nodes) {
  for (const int64_t before = nodes_; !done_ && nodes_ - before < nodes;) {
    const Branch& branch = branches_[next_branch_++];
    worths_[static_cast<int>(branch.direction)] +=
        branch.chance * choose(branch.board, depth_, branch.chance);
    done_ = depth_ > 0 && nodes_ > last_node_;
    if (!done_ && next_branch_ == branches_.size()) finish_depth();
    done_ |= depth_ > 0 && nodes_ >= max_nodes_;
  }
  return done_;
}

void Expectimax::finish_depth() {
  const auto best = std::ranges::max_element(worths_);
  if (*best > 0) best_ = directions[best - worths_.begin()];
  // The next depth costs several times all so far, and is wasted unless it finishes.
  done_ = *best == 0 || depth_ == max_depth || nodes_ > max_nodes_ / 5;
  next_branch_ = 0;
  worths_ = {};
  ++depth_;
  least_chance_ /= 2;
  pass_ += max_depth + 1;
}

/// The worth of a board with the player to move. `chance` is that of reaching it.
float Expectimax::choose(Bitboard board, int depth, float chance) {
  ++nodes_;
  const bool leaf = depth == 0 || chance < least_chance_;
  float best = 0;
  for (const Bitboard next : rows_.slides(board)) {
    if (next != board)
      best = std::max(best, leaf ? rows_.worth(next) : average(next, depth, chance));
  }
  return best;
}

/// The worth of a board that is about to get its new tile.
float Expectimax::average(Bitboard board, int depth, float chance) {
  Memo& memo = memos_[(board * 0x9E37'79B9'7F4A'7C15) >> (64 - memo_bits)];
  if (memo.board == board && memo.stamp >= pass_ + depth) return memo.worth;
  if (nodes_ > last_node_) return 0;

  float worth = 0;
  for_each_spawn(board, [&](Bitboard next, float share) {
    worth += share * choose(next, depth - 1, chance * share);
  });
  memo = {board, worth, pass_ + depth};
  return worth;
}

}  // namespace arcade::game_2048
