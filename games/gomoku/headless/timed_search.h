#pragma once

#include <memory>

#include "opponent/search.h"

namespace arcade::gomoku {

/// The top level, limited by the clock instead of by nodes.
class TimedSearch {
 public:
  explicit TimedSearch(uint64_t seed) : seed_(seed) {}

  /// Stops within about a millisecond of `ms`. However short the time, it takes a win and blocks
  /// a loss that are one move away.
  const Search& think(const Rules::State& state, int64_t ms);

  /// Call it before a position under other rules, or on a board of another size.
  void forget() { memory_bits_ = 0; }
  /// 0 for no limit.
  void limit_memory(int64_t bytes);

 private:
  static constexpr int most_bits = 22;

  uint64_t seed_;
  int memory_bits_ = 0;
  int allowed_bits_ = most_bits;
  std::unique_ptr<Search> search_ = std::make_unique<Search>();
};

}  // namespace arcade::gomoku
