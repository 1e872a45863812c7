#pragma once

#include <optional>
#include <vector>

#include "hint/bitboard.h"

namespace arcade::game_2048 {

/// Looks one move deeper at a time, averaging over the new tiles. How the thinking is sliced does
/// not change the answer.
///
///     search.start(board, Expectimax::hint_nodes);
///     while (!search.think(20'000)) draw_a_frame();
///     show(search.best());
class Expectimax {
 public:
  static constexpr int64_t hint_nodes = 150'000;

  /// Does a slice of what the first `start` would do at once, and says whether that is done.
  bool prepare() { return rows_.fill(RowTable::rows / 8); }
  /// `board` is 4 x 4. The search will visit about `max_nodes` at most.
  void start(const Board& board, int64_t max_nodes);
  /// Visits about `nodes` more, and says whether the search is done.
  bool think(int64_t nodes = INT64_MAX);

  /// For a caller with a deadline: `think` gives up at this many more nodes, even within a slice.
  void set_nodes_left(int64_t nodes) { last_node_ = nodes_ + nodes; }

  /// By the deepest search that finished. Nothing if no move is legal.
  std::optional<Direction> best() const { return best_; }
  int64_t nodes() const { return nodes_; }

 private:
  /// A move and the tile that follows it: the unit of work between slices.
  struct Branch {
    Direction direction;
    Bitboard board;
    float chance;
  };
  struct Memo {
    Bitboard board = 0;
    float worth = 0;
    uint32_t stamp = 0;  ///< `pass_` plus the depth searched.
  };

  void finish_depth();
  float choose(Bitboard board, int depth, float chance);
  float average(Bitboard board, int depth, float chance);

  static constexpr int max_depth = 15;
  static constexpr int memo_bits = 16;

  RowTable rows_;
  std::vector<Memo> memos_ = std::vector<Memo>(size_t{1} << memo_bits);
  uint32_t pass_ = 0;  ///< Steps past every older stamp, so that the memos are never cleared.

  std::vector<Branch> branches_;
  size_t next_branch_ = 0;
  std::array<float, 4> worths_{};
  int depth_ = 0;
  float least_chance_ = 0;
  int64_t nodes_ = 0;
  int64_t max_nodes_ = 0;
  int64_t last_node_ = INT64_MAX;
  std::optional<Direction> best_;
  bool done_ = true;
};

}  // namespace arcade::game_2048
