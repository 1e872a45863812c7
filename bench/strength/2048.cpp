// Plays 2048 by its hints, and prints the tiles reached and the CPU time of a move.
//
//   strength_2048 [GAMES=30] [NODES=as a hint] [STOP_AT_TILE=never]

#include <cstdio>
#include <ctime>
#include <map>
#include <string>

#include "engine/match/match.h"
#include "headless/bot.h"

int main(int argc, char** argv) {
  using namespace arcade;
  using namespace arcade::game_2048;
  const int games = argc > 1 ? std::stoi(argv[1]) : 30;
  const int64_t nodes = argc > 2 ? std::stoll(argv[2]) : Expectimax::hint_nodes;
  const int stop_at = argc > 3 ? std::stoi(argv[3]) : INT32_MAX;

  std::map<int, int> reached;
  double moves = 0;
  for (int seed = 1; seed <= games; ++seed) {
    Match<Rules> match{usual_setup(Rules::info, 0, seed)};
    const auto top_tile = [&] { return value_of(highest(match.state().board)); };
    for (Bot bot(seed, nodes); !match.over() && top_tile() < stop_at;) {
      match.play(*bot.next(match.state()));
    }
    for (int tile = 1024; tile <= top_tile(); tile *= 2) ++reached[tile];
    moves += match.actions();
    std::printf("seed %d: tile %d, score %ld\n", seed, top_tile(), match.outcome().score);
  }
  for (const auto [tile, count] : reached)
    std::printf("%d in %d of %d games\n", tile, count, games);
  std::printf("%.3f ms of CPU a move\n", 1000.0 * std::clock() / CLOCKS_PER_SEC / moves);
}
