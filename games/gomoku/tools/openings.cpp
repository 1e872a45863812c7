// Prints freestyle openings that a search of NODES nodes finds even, for bench/strength/.
//
//   gomoku_openings COUNT NODES SEED

#include <memory>

#include "self_play.h"

namespace arcade::gomoku {
namespace {

void print_openings(int64_t count, int64_t nodes, Rng rng) {
  const auto search = std::make_unique<Search>();
  const auto even = [&](const Rules::State& state, int64_t budget, int margin) {
    Level level = level_of(Rival::dragon);
    level.nodes = budget;
    level.threat_nodes = 0;
    search->begin(state, level, 0);
    search->think(budget);
    return search->nodes() >= budget && std::abs(search->score()) <= margin;
  };
  while (count > 0) {
    const Rules::State state = random_opening(Variant::freestyle, rng.between(3, 6), rng);
    if (!even(state, nodes / 30, 60) || !even(state, nodes, 40)) continue;
    for (const Cell cell : state.moves) {
      std::cout << cell.x << ',' << cell.y << (cell == state.moves.back() ? '\n' : ' ');
    }
    --count;
  }
}

}  // namespace
}  // namespace arcade::gomoku

int main(int argc, char** argv) {
  return arcade::gomoku::run_tool({argv, argv + argc}, arcade::gomoku::print_openings);
}
