// Measures Minesweeper's solver and dealer.
//
//   strength_minesweeper wins [GAMES=10000]    30 x 16 with 99 mines, from an opening at 3 3
//   strength_minesweeper deals [BOARDS=10000]  each level's 3BV percentiles and CPU time to deal

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <string>
#include <utility>
#include <vector>

#include "engine/match/match.h"
#include "headless/bot.h"

namespace arcade::minesweeper {
namespace {

double cpu_ms() { return 1000.0 * std::clock() / CLOCKS_PER_SEC; }

double percentile(std::vector<double>& values, size_t percent) {
  std::ranges::sort(values);
  return values[(values.size() - 1) * percent / 100];
}

void measure_wins(int games) {
  // A custom board, so that no easy one is dealt again and the figure compares with published ones.
  RoundSetup setup{.mode = *Rules::info.find_mode("custom"), .settings = {30, 16, 99, 0, 0}};
  int wins = 0;
  for (int seed = 1; seed <= games; ++seed) {
    setup.seed = seed;
    Match<Rules> match{setup};
    match.play({Verb::reveal, {3, 3}});
    for (Bot bot(seed); !match.over();) match.play(*bot.next(match.state()));
    wins += match.outcome().counts;
  }
  const double share = 1.0 * wins / games;
  std::printf("won %d of %d: %.2f%%, standard error %.2f; %.1f ms of CPU a game\n", wins, games,
              100 * share, 100 * std::sqrt(share * (1 - share) / games), cpu_ms() / games);
}

/// The first reveal is anywhere, and no board is dealt again for its 3BV.
void measure_deals(int boards) {
  for (size_t index = 0; Level level : levels) {
    const int bound = std::exchange(level.min_bbbv, 0);
    Rng rng{1};
    std::vector<double> bbbvs;
    std::vector<double> times;
    int given_up = 0;
    for (int board = 0; board < boards; ++board) {
      const int first = rng.below(level.size.x * level.size.y);
      const double before = cpu_ms();
      const Deal dealt = deal(level, {first % level.size.x, first / level.size.x}, rng);
      times.push_back(cpu_ms() - before);
      bbbvs.push_back(bbbv(dealt.mines));
      given_up += dealt.gave_up;
    }
    const auto easy = std::ranges::count_if(bbbvs, [&](double value) { return value < bound; });
    std::printf("%-22s 3BV: median %3.0f, 1st percentile %3.0f, %.2f%% under %3d; ",
                std::string(modes[index++].name).c_str(), percentile(bbbvs, 50),
                percentile(bbbvs, 1), 100.0 * easy / boards, bound);
    std::printf("ms: 99th percentile %.2f, most %.2f; gave up %d\n", percentile(times, 99),
                percentile(times, 100), given_up);
  }
}

}  // namespace
}  // namespace arcade::minesweeper

int main(int argc, char** argv) {
  const std::string what = argc > 1 ? argv[1] : "wins";
  const int count = argc > 2 ? std::stoi(argv[2]) : 10'000;
  if ((what != "wins" && what != "deals") || count < 1) {
    std::fputs("usage: strength_minesweeper wins|deals [COUNT]\n", stderr);
    return 2;
  }
  (what == "wins" ? arcade::minesweeper::measure_wins : arcade::minesweeper::measure_deals)(count);
}
