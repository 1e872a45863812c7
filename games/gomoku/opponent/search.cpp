#include "opponent/search.h"

#include <algorithm>
#include <memory>

namespace arcade::gomoku {
namespace {

/// Depth is counted in sixteenths of a ply, so that a move can cost what it is worth.
constexpr int full_ply = 16;

/// A forced move is free, and one of a few defences nearly so.
int cost_of_move(const Position& position) {
  return in_check(position) ? 0 : pressed(position) ? full_ply / 4 : full_ply;
}

/// Sixteen times the logarithm to base 2, nearly.
int log16(unsigned n) {
  const int whole = std::bit_width(n) - 1;
  return (16 * whole) + static_cast<int>((n << 4) >> whole) - 16;
}

/// How much less deep a late move is tried at first. `gap` is how much less it promises than the
/// most promising one.
int reduction(int depth, int index, int gap, bool scouting) {
  const int less = (log16(1 + (depth / full_ply)) * log16(index + 1) / 72) + (gap / 144);
  return std::max(0, less - (scouting ? 0 : full_ply / 2));
}

/// Whether a move is too late and too unpromising to try at all.
bool negligible(int depth, int index, int gap) {
  return index >= 3 + (depth * (depth + 24) / 384) || gap > 2300 + (36 * depth);
}

/// How far a quiet position's score may move in this depth.
int swing(int depth) { return 16 + (3 * depth); }

}  // namespace

void Search::begin(const Rules::State& state, const Level& level, uint64_t seed) {
  memory_.reset(level.memory_bits);
  carry_on(state, level, seed);
}

void Search::carry_on(const Rules::State& state, const Level& level, uint64_t seed) {
  if (memory_.bits() != level.memory_bits) memory_.reset(level.memory_bits);
  level_ = level;
  seed_ = Rng{seed}.next();
  nodes_ = score_ = plies_ = 0;
  history_ = {};
  position_.set(state);
  calls_.clear();

  if (std::ranges::count(state.board.items, Stone::none) == state.board.items.size()) {
    best_ = spot_of(state.board.size / 2);
    return;
  }
  Moves& moves = moves_[0];
  list_moves(position_, moves);
  const bool has_choice = moves.size() > 1;
  if (moves.empty()) list_moves(position_, position_.empty(), moves);
  choose_by_eye();
  if (has_choice && level.plies > 0) std::ignore = run();
}

bool Search::think(int64_t nodes) {
  const int64_t pause = std::min(nodes_ + nodes, level_.nodes);
  while (!calls_.empty() && nodes_ < pause) calls_.step();
  return calls_.empty() || nodes_ >= level_.nodes;
}

int Search::blur(uint64_t key) const {
  const auto draw = static_cast<int>(((key ^ seed_) * 0x9E3779B97F4A7C15) >> 54);
  return (draw - 512) * level_.blur / 512;
}

void Search::choose_by_eye() {
  Moves& moves = moves_[0];
  for (Move& move : moves) move.promise += 8 * blur(Rng{position_.hash() + move.spot}.next());
  best_ = pick(moves, 0).spot;
}

Task Search::run() {
  score_ = co_await win_by_threats();
  if (score_ == 0) co_await deepen();
  co_return score_;
}

Task Search::deepen() {
  while (plies_ < level_.plies && !is_win(std::abs(score_))) {
    const int depth = ++plies_ * full_ply;
    // A narrow window round the last score is quicker, when the score stays inside.
    for (int margin = plies_ > 3 ? 30 : 2 * won;; margin *= 4) {
      const int alpha = std::max(score_ - margin, -won);
      const int beta = std::min(score_ + margin, won);
      score_ = co_await expand(alpha, beta, depth, best_);
      if (score_ > alpha && score_ < beta) break;
    }
  }
  co_return score_;
}

/// Scores a position, without trying its moves if that can be helped.
Task Search::visit(int alpha, int beta, int depth) {
  const int ply = position_.ply();
  if (const int score = verdict(position_)) return score;
  if (alpha >= won - ply - 3) return won - ply - 3;
  if (ply >= deepest) return evaluate(position_);
  if (in_check(position_)) return expand(alpha, beta, std::max(depth, 0), nowhere);

  const bool scouting = beta == alpha + 1;
  const Finding known = memory_.recall(position_.hash(), ply);
  if ((scouting && known.depth >= depth) || is_win(std::abs(known.score))) {
    if (known.score >= beta ? known.at_least() : known.score <= alpha && known.at_most()) {
      return known.score;
    }
  }

  int estimate = evaluate(position_) + blur(position_.hash());
  if (known.score > estimate ? known.at_least() : known.at_most()) estimate = known.score;
  const bool hopeless = scouting && !is_win(alpha) && estimate + (5 * swing(depth) / 2) <= alpha;
  if (depth <= 0 || hopeless) {
    const int win = estimate < beta ? win_by_fours() : 0;
    return win ? win : estimate;
  }
  if (scouting && estimate >= beta && !is_loss(beta) && !pressed(position_)) {
    if (estimate - swing(depth) >= beta) return estimate;
    const bool just_passed = position_.last(waiter) == nowhere;
    if (depth >= 3 * full_ply && !just_passed) return pass_first(beta, depth, known.best);
  }
  return expand(alpha, beta, depth, known.best);
}

/// A stone never hurts, so a side that could afford to pass is doing well enough.
Task Search::pass_first(int beta, int depth, Spot hint) {
  play(nowhere);
  const int score = -co_await visit(-beta, 1 - beta, (depth * 3 / 4) - (3 * full_ply));
  position_.undo();
  if (score >= beta) co_return is_win(score) ? beta : score;
  co_return co_await expand(beta - 1, beta, depth, hint);
}

/// Tries a position's moves, `hint` first.
Task Search::expand(int alpha, int beta, int depth, Spot hint) {
  const int ply = position_.ply();
  const bool scouting = beta == alpha + 1;
  const bool calm = !pressed(position_);
  if (hint == nowhere && calm && depth >= 4 * full_ply) depth -= full_ply / 2;

  Moves& moves = ordered_moves(hint);
  if (moves.empty()) co_return calm ? 0 : ply + 4 - won;

  const int next_depth = depth - cost_of_move(position_);
  Finding found{.score = -won, .depth = static_cast<int16_t>(depth), .bound = Bound::upper};
  int top_promise = 0;
  for (int index = 0; index < moves.size(); ++index) {
    const Move move = pick(moves, index);
    if (index == 0 || (index == 1 && moves[0].spot == hint)) top_promise = move.promise;
    const int gap = top_promise - move.promise;
    // Every move is tried before a position is called lost.
    if (ply > 0 && !is_loss(found.score) && negligible(depth, index, gap)) break;

    play(move.spot);
    int score = alpha + 1;
    if (index > 0) {
      const int less = reduction(depth, index, gap, scouting);
      score = -co_await visit(-alpha - 1, -alpha, next_depth - less);
      if (score > alpha && less > 0) score = -co_await visit(-alpha - 1, -alpha, next_depth);
    }
    if (index == 0 || (score > alpha && score < beta)) {
      score = -co_await visit(-beta, -alpha, next_depth);
    }
    position_.undo();

    found.score = std::max<int>(found.score, score);
    if (score <= alpha) continue;
    alpha = score;
    found.best = move.spot;
    found.bound = score >= beta ? Bound::lower : Bound::exact;
    if (ply == 0) best_ = move.spot;
    if (score < beta) continue;
    if (calm) reward(moves, index, depth);
    break;
  }
  memory_.note(position_.hash(), ply, found);
  co_return found.score;
}

Moves& Search::ordered_moves(Spot hint) {
  Moves& moves = moves_[position_.ply()];
  list_moves(position_, moves);
  const auto& history = history_[position_.ply() & 1];
  for (Move& move : moves) move.promise += move.spot == hint ? 1 << 20 : history[move.spot];
  return moves;
}

/// The move at `best_index` refuted a line, and those before it failed to.
void Search::reward(const Moves& moves, int best_index, int depth) {
  constexpr int limit = 2800;
  const int amount = std::min(2 * depth, 256);
  for (int index = 0; index <= best_index; ++index) {
    int16_t& record = history_[position_.ply() & 1][moves[index].spot];
    record += ((index == best_index ? limit : -limit) - record) * amount / 1024;
  }
}

Cell best_move(const Rules::State& state, const Level& level, uint64_t seed) {
  const auto search = std::make_unique<Search>();
  search->begin(state, level, seed);
  search->think(level.nodes);
  return search->best();
}

}  // namespace arcade::gomoku
