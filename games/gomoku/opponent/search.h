#pragma once

#include "opponent/level.h"
#include "opponent/memory.h"
#include "opponent/task.h"

namespace arcade::gomoku {

/// Finds a move, a slice at a time. The move depends on the position, the level and the seed, and
/// not on how the work was sliced. It is too large for the stack.
///
///     search.begin(state, level, seed);
///     while (!search.think(5000)) draw_a_frame();
///     play(search.best());
class Search {
 public:
  /// The game must not be over.
  void begin(const Rules::State& state, const Level& level, uint64_t seed);
  /// The same, keeping what earlier moves of this game taught it.
  void carry_on(const Rules::State& state, const Level& level, uint64_t seed);
  /// Tries about this many more nodes, and says whether it has finished.
  bool think(int64_t nodes);

  /// The best so far, and legal from the start.
  Cell best() const { return cell_of(best_); }
  int score() const { return score_; }
  int64_t nodes() const { return nodes_; }
  int plies() const { return plies_; }

  CallStack& calls() { return calls_; }

 private:
  /// The rest of `Position::max_ply` is for runs of fours.
  static constexpr int deepest = 90;

  void play(Spot spot) {
    ++nodes_;
    position_.play(spot);
  }
  int blur(uint64_t key) const;
  void choose_by_eye();

  // search.cpp: alpha-beta.
  Task run();
  Task deepen();
  Task visit(int alpha, int beta, int depth);
  Task pass_first(int beta, int depth, Spot hint);
  Task expand(int alpha, int beta, int depth, Spot hint);
  Moves& ordered_moves(Spot hint);
  void reward(const Moves& moves, int best_index, int depth);

  // threats.cpp: wins by fours alone (VCF), and by threes and fours (VCT). Each gives the
  // attacker's score, or 0.
  int win_by_fours();
  int chain_fours(Spot previous, int fours, int64_t last_node);
  Task win_by_threats();
  Task attack(int threats);
  Task defend(int threats);

  Level level_;
  uint64_t seed_ = 0;
  int64_t nodes_ = 0;
  Spot best_ = nowhere;
  int score_ = 0;
  int plies_ = 0;

  Position position_;
  Memory memory_;
  CallStack calls_;
  std::array<Moves, deepest> moves_;
  /// How well each point has done lately, for the root's side and the other.
  std::array<std::array<int16_t, spot_count>, 2> history_{};
};

/// Thinks to the end at once.
Cell best_move(const Rules::State& state, const Level& level, uint64_t seed);

}  // namespace arcade::gomoku
