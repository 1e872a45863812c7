// Searches in which the attacker plays only moves that must be answered. They are narrow, so they
// see far, and every answer is tried, so the wins that they find are certain.

#include <algorithm>

#include "opponent/search.h"

namespace arcade::gomoku {
namespace {

/// Keeps these findings apart from those of the main search.
constexpr uint64_t threat_key = Rng{~uint64_t{0}}.next();

}  // namespace

int Search::win_by_fours() {
  if (position_.best_threat(mover) < Threat::four) return 0;
  return chain_fours(nowhere, level_.fours, nodes_ + (8 * level_.fours));
}

/// Each four builds on the one before, which spares trying them in every order.
int Search::chain_fours(Spot previous, int fours, int64_t last_node) {
  if (fours == 0) return 0;
  const bool must_block = in_check(position_);
  int win = 0;
  position_.fours(mover).find([&](Spot spot) {
    if (must_block) {
      if (position_.threat(waiter, spot) != Threat::five) return false;
    } else {
      // A lone four leads nowhere, unless its block is forbidden.
      if (position_.threat(mover, spot) == Threat::four && !position_.has_fouls(waiter))
        return false;
      const auto [distance, direction] = bearing(spot, previous);
      if (previous != nowhere && (direction < 0 || distance > 4)) return false;
    }
    play(spot);
    win = -verdict(position_);
    if (win == 0) {
      play(position_.find(waiter, Threat::five));
      win = verdict(position_);
      if (win == 0) win = chain_fours(spot, fours - 1, last_node);
      position_.undo();
    }
    position_.undo();
    win = std::max(win, 0);
    return win > 0 || nodes_ >= last_node;
  });
  return win;
}

Task Search::win_by_threats() {
  constexpr int most_threats = 16;
  for (int threats = 1; threats <= most_threats && nodes_ < level_.threat_nodes; ++threats) {
    if (const int win = co_await attack(threats)) co_return win;
  }
  co_return 0;
}

Task Search::attack(int threats) {
  const int ply = position_.ply();
  const bool blocking = in_check(position_);
  if (ply > 0) {
    if (const int score = verdict(position_)) co_return std::max(score, 0);
    if (const int win = blocking ? 0 : win_by_fours()) co_return win;
  }
  if ((threats == 0 && !blocking) || ply + 1 >= deepest) co_return 0;
  const uint64_t key = position_.hash() ^ threat_key;
  const Finding known = memory_.recall(key, ply);
  if (ply > 0 && (known.score > 0 || known.depth > threats)) co_return known.score;

  Moves& moves = ordered_moves(known.best);
  moves.erase_if(
      [&](Move move) { return !blocking && position_.threat(mover, move.spot) < Threat::three; });
  Finding found{.depth = static_cast<int16_t>(threats + 1)};
  for (int index = 0; index < moves.size() && found.score == 0; ++index) {
    if (nodes_ >= level_.threat_nodes) co_return 0;
    const Spot spot = pick(moves, index).spot;
    play(spot);
    // Unlikely threats use up more of the depth.
    found.score = co_await defend(std::max(0, threats - (blocking ? 0 : 1) - (index / 2)));
    position_.undo();
    if (found.score > 0) found.best = spot;
  }
  if (ply == 0 && found.score > 0) best_ = found.best;
  memory_.note(key, ply, found);
  co_return found.score;
}

Task Search::defend(int threats) {
  if (const int score = verdict(position_)) co_return std::max(-score, 0);
  if (!pressed(position_)) co_return 0;

  Moves& moves = ordered_moves(nowhere);
  int slowest = won - position_.ply() - 4;
  for (int index = 0; index < moves.size() && slowest > 0; ++index) {
    play(pick(moves, index).spot);
    const int win = co_await attack(threats);
    position_.undo();
    slowest = std::min(slowest, win);
  }
  co_return slowest;
}

}  // namespace arcade::gomoku
