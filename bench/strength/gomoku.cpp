// Plays each of Gomoku's levels against the one below, from random openings with colours swapped
// and under each rule in turn, and prints its results and the CPU time of its moves.
//
//   strength_gomoku [OPENINGS=10] [TOP_LEVEL=4]

#include <cstdio>
#include <ctime>
#include <string>

#include "tools/self_play.h"

int main(int argc, char** argv) {
  using namespace arcade;
  using namespace arcade::gomoku;
  const int openings = argc > 1 ? std::stoi(argv[1]) : 10;
  const int top = std::min<int>(argc > 2 ? std::stoi(argv[2]) : 4, levels.size());

  for (int level = 1; level < top; ++level) {
    double points = 0;
    double total_ms = 0;
    double slowest_ms = 0;
    int moves = 0;
    for (int game = 0; game < 2 * openings; ++game) {
      Rng rng{static_cast<uint64_t>(game / 2)};
      Rules::State state = random_opening(static_cast<Variant>(game / 2 % 3), 3, rng);
      const Stone side = game % 2 == 0 ? Stone::black : Stone::white;
      while (!state.over) {
        const bool measured = state.turn == side;
        const std::clock_t began = std::clock();
        expect(place_stone(state, best_move(state, levels[measured ? level : level - 1], game)));
        if (!measured) continue;
        const double ms = 1000.0 * (std::clock() - began) / CLOCKS_PER_SEC;
        total_ms += ms;
        slowest_ms = std::max(slowest_ms, ms);
        ++moves;
      }
      points += state.winner == side ? 1 : state.winner == Stone::none ? 0.5 : 0;
    }
    std::printf("level %d: %.1f of %d points against level %d; %.2f ms a move, %.1f at most\n",
                level + 1, points, 2 * openings, level, total_ms / moves, slowest_ms);
  }
}
