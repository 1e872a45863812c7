#pragma once

#include <optional>
#include <vector>

#include "rules/rules.h"

namespace arcade::minesweeper {

/// Follows the hints, and so sees no more than a player does. It plants no flag.
class Bot {
 public:
  explicit Bot(uint64_t /*seed*/) {}
  std::optional<Rules::Action> next(const Rules::State& state);

 private:
  std::vector<Cell> plan_;  ///< Cells to reveal.
};

}  // namespace arcade::minesweeper
