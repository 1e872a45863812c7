#pragma once

#include <memory>
#include <optional>

#include "opponent/search.h"

namespace arcade::gomoku {

/// Runs the opponent's search a slice a frame, with smaller slices on a device that falls behind.
class Thinker {
 public:
  explicit Thinker(uint64_t seed) : seed_(seed) {}

  /// Call it in each frame, with the same position, until it gives the move.
  std::optional<Cell> think(const Rules::State& state, Rival strength, bool frame_was_late) {
    if (!std::exchange(thinking_, true)) search_->begin(state, level_of(strength), seed_);
    slice_ = std::clamp(slice_ + (frame_was_late ? -500 : 250), least_nodes, most_nodes);
    if (!search_->think(slice_)) return std::nullopt;
    thinking_ = false;
    return search_->best();
  }

 private:
  static constexpr int least_nodes = 1500;
  static constexpr int most_nodes = 6000;

  uint64_t seed_;
  std::unique_ptr<Search> search_ = std::make_unique<Search>();
  int slice_ = most_nodes / 2;
  bool thinking_ = false;
};

}  // namespace arcade::gomoku
