#include "headless/timed_search.h"

#include <algorithm>
#include <chrono>

namespace arcade::gomoku {
namespace {

int table_bits(int64_t entries) {
  return std::bit_width<uint64_t>(std::max<int64_t>(entries, 1024)) - 1;
}

}  // namespace

const Search& TimedSearch::think(const Rules::State& state, int64_t ms) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::milliseconds(ms);
  const int64_t likely_nodes = 1000 * ms;

  Level level = level_of(Rival::dragon);
  level.threat_nodes = likely_nodes * level.threat_nodes / level.nodes;
  level.nodes = INT64_MAX;
  // Clearing a table takes time too, so its size follows the time for the first move.
  const bool fresh = memory_bits_ == 0;
  if (fresh) memory_bits_ = std::min(table_bits(4 * likely_nodes), allowed_bits_);
  level.memory_bits = memory_bits_;

  fresh ? search_->begin(state, level, seed_) : search_->carry_on(state, level, seed_);
  while (!search_->think(256) && Clock::now() < deadline) {
  }
  return *search_;
}

void TimedSearch::limit_memory(int64_t bytes) {
  // An entry takes 12 bytes, and the rest of the limit is left for the program.
  allowed_bits_ = bytes == 0 ? most_bits : std::min(table_bits(bytes / 48), most_bits);
  if (memory_bits_ > allowed_bits_) forget();
}

}  // namespace arcade::gomoku
