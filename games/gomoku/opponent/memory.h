#pragma once

#include <vector>

#include "opponent/moves.h"

namespace arcade::gomoku {

enum class Bound : uint8_t { none, upper, lower, exact };

/// What a search found out about a position.
struct Finding {
  int16_t score = 0;
  int16_t depth = 0;
  Spot best = nowhere;
  Bound bound = Bound::none;

  /// Whether the true score is known to be no less, or no more, than `score`.
  bool at_least() const { return bound >= Bound::lower; }
  bool at_most() const { return bound == Bound::upper || bound == Bound::exact; }
};

/// The transposition table. It holds wins as distances from their own position, not the root.
class Memory {
 public:
  /// Forgets everything, and keeps `2^bits` entries from now on.
  void reset(int bits) { entries_.assign(size_t{1} << bits, {}); }
  int bits() const { return std::bit_width(entries_.size()) - 1; }

  Finding recall(uint64_t key, int ply) const {
    const Entry& entry = entries_[key & (entries_.size() - 1)];
    return entry.check == key >> 32 ? moved(entry.finding, -ply) : Finding{};
  }

  void note(uint64_t key, int ply, Finding finding) {
    Entry& entry = entries_[key & (entries_.size() - 1)];
    if (entry.check == key >> 32 && finding.best == nowhere) finding.best = entry.finding.best;
    entry = {static_cast<uint32_t>(key >> 32), moved(finding, ply)};
  }

 private:
  struct Entry {
    uint32_t check = 0;
    Finding finding;
  };

  static Finding moved(Finding finding, int plies) {
    if (is_win(finding.score)) finding.score += plies;
    if (is_loss(finding.score)) finding.score -= plies;
    return finding;
  }

  std::vector<Entry> entries_;
};

}  // namespace arcade::gomoku
