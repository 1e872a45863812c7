#include "hint/adviser.h"

#include <algorithm>

namespace arcade::minesweeper {

bool Adviser::think() {
  constexpr int64_t slice = 50'000;
  if (proof_) return proof_->think(slice);
  if (!chooser_.think(slice)) return false;
  if (chooser_.safe_cells().empty()) return true;
  proof_.emplace(question_.tiles, question_.mines, *chooser_.best());
  return false;
}

Adviser::Answer Adviser::answer() const {
  Answer answer{*chooser_.best()};
  if (proof_) answer.proof = proof_->numbers();
  // The first reveal is safe wherever it is.
  if (proof_ || std::ranges::none_of(question_.tiles.items, is_open)) return answer;
  for (const double risk : chooser_.odds().risks) {
    // Only a certainty is shown as 0 or 100.
    const int percent =
        risk == 1 ? 100 : std::clamp(static_cast<int>(__builtin_rint(100 * risk)), 1, 99);
    answer.percents.push_back(static_cast<uint8_t>(percent));
  }
  return answer;
}

}  // namespace arcade::minesweeper
