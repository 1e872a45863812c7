#pragma once

#include "hint/beam.h"

namespace arcade::popstar::hint {

/// Looks for the line that scores most on one board. It reads no clock, so the same budget always
/// gives the same line. A node, which is one move tried, takes about a quarter of a microsecond
/// natively.
///
///     Solver solver(variant, board, {.nodes = 2'000'000});
///     while (!solver.think(20'000)) draw_a_frame();
///     show(solver.best().moves.front());
class Solver {
 public:
  struct Budget {
    int64_t nodes = 0;  ///< It goes over only to find its first line.
    size_t bytes = size_t{24} << 20;
  };

  Solver(Variant variant, const Board& board, Budget budget);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// Tries about `nodes` more moves. True once there is nothing left to do.
  bool think(int64_t nodes);
  /// For a caller who learns how fast it thinks. The searches still to come are sized to fit.
  void set_nodes_left(int64_t nodes) { budget_.nodes = nodes; }

  /// Plays the board to its end, and has been played through the rules. It has no moves until the
  /// first search ends, or if the board has none.
  const Line& best() const { return best_; }

 private:
  bool finished() const;
  void begin_search();
  int64_t nodes_for_search() const;
  int colour_to_save();
  void end_search();
  Taste varied_taste();
  Rules::State after(const std::vector<Cell>& moves) const;

  Rules::State start_;
  Judge judge_;
  Budget budget_;
  Rng rng_;
  int searches_ = 0;
  int64_t spent_ = 0;
  bool roomy_ = false;                        ///< The board is small enough to try every move.
  bool exhausted_;                            ///< A wider search would find nothing new.
  std::array<int, colours> ranking_;          ///< The colours, the best to save first.
  std::array<int32_t, colours + 1> yield_{};  ///< The most points that saving each has given.
  Line best_;

  // The search under way.
  std::unique_ptr<Beam> beam_;
  std::vector<Cell> opening_;
  Plan plan_;
  int64_t tried_ = 0;
};

}  // namespace arcade::popstar::hint
