#pragma once

#include "opponent/position.h"

// What can be told of a position at a glance: who has won, how it stands, and what to try.

namespace arcade::gomoku {

/// Scores are for the side to move, in 1/128 of a unit of log odds. A win is `won` less the ply of
/// its last stone.
constexpr int won = 30'000;
constexpr bool is_win(int score) { return score > won - 1000; }
constexpr bool is_loss(int score) { return is_win(-score); }

/// A win or a loss that needs no search, or else 0.
int verdict(Position& position);
int evaluate(const Position& position);

/// The side to move must block a four.
inline bool in_check(const Position& position) { return position.count(waiter, Threat::five) > 0; }
/// The side to move loses unless it blocks, or makes fours of its own.
inline bool pressed(const Position& position) {
  return in_check(position) || position.count(waiter, Threat::open_four) > 0;
}

/// Indexes of `weights::standing` and `weights::nearness`.
int standing_feature(const Position& position);
int nearness_feature(const Position& position, Role role, Spot spot);

struct Move {
  Spot spot;
  int32_t promise;  ///< In 1/1024 of a unit of log odds of being the best.
};
using Moves = InplaceVector<Move, max_points>;

/// The legal moves that do not lose or spoil a win at once. There may be none.
void list_moves(Position& position, Moves& moves);
/// The legal moves among these points.
void list_moves(Position& position, const SpotSet& spots, Moves& moves);
/// Brings the most promising of the moves from `index` on to `index`.
Move pick(Moves& moves, int index);

}  // namespace arcade::gomoku
