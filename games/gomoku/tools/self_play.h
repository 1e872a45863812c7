#pragma once

#include <algorithm>
#include <iostream>

#include "opponent/search.h"

namespace arcade::gomoku {

/// Up to this many stones, dropped into a 7x7 patch anywhere on the board.
inline Rules::State random_opening(Variant variant, int stones, Rng& rng) {
  Rules::State state{.variant = variant};
  const Cell corner{rng.below(9), rng.below(9)};
  for (int i = 0; i < stones; ++i) place_stone(state, corner + Cell{rng.below(7), rng.below(7)});
  return state;
}

/// Runs a tool whose arguments are a count, a number of nodes and a seed.
inline int run_tool(std::span<char*> arguments, void (*tool)(int64_t, int64_t, Rng)) {
  std::vector<int64_t> numbers;
  for (const char* word : arguments.subspan(1)) numbers.push_back(parse_integer(word).value_or(0));
  if (numbers.size() != 3 || std::ranges::min(numbers) < 1) {
    std::cerr << "usage: " << arguments[0] << " COUNT NODES SEED, each a positive whole number\n";
    return 2;
  }
  tool(numbers[0], numbers[1], {static_cast<uint64_t>(numbers[2])});
  return 0;
}

}  // namespace arcade::gomoku
