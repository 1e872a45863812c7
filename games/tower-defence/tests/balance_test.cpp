// The README's balance figures come from these tests, under ARCADE_FULL=1.

#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "engine/match/match.h"
#include "engine/testing/effort.h"
#include "headless/bot.h"

namespace arcade::tower_defence {
namespace {

struct Results {
  int fewest = INT32_MAX;
  int most = 0;
  double mean = 0;
};

Results waves_cleared(std::string_view player, Habits habits, int map, int rounds) {
  Results results;
  for (int seed = 1; seed <= rounds; ++seed) {
    Match<Rules> match{usual_setup(Rules::info, map, seed)};
    for (Bot bot(seed, habits); !match.over(); match.advance()) {
      if (const auto action = bot.next(match.state())) EXPECT_TRUE(match.play(*action));
    }
    const int waves = match.state().waves_cleared();
    results = {std::min(results.fewest, waves), std::max(results.most, waves),
               results.mean + (1.0 * waves / rounds)};
  }
  std::cout << player << " on " << modes[map].name << ": " << results.mean << " waves, from "
            << results.fewest << " to " << results.most << '\n';
  return results;
}

TEST(Balance, AGoodPlayerPassesWave25AndStillFalls) {
  for (int map = 0; map < std::ssize(maps); ++map) {
    const Results good = waves_cleared("good", {}, map, effort(1, 20));

    EXPECT_GE(good.fewest, 25);
    EXPECT_LT(good.most, 40);
  }
}

TEST(Balance, ACarelessPlayerFallsNearWave10) {
  double mean = 0;
  for (int map = 0; map < std::ssize(maps); ++map) {
    mean += waves_cleared("careless", {.careless = true}, map, effort(4, 120)).mean / maps.size();
  }

  EXPECT_NEAR(mean, 10, 3);
}

TEST(Balance, NoSingleTowerPassesWave25) {
  constexpr std::array names{"frost", "scatter", "rapid", "blizzard", "sniper", "flame"};
  for (int kind = 0; kind < tower_kinds; ++kind) {
    for (int turn = 0; turn < effort(1, 3); ++turn) {
      const int map = (kind + turn) % 3;

      EXPECT_LT(waves_cleared(names[kind], {.towers = 1U << kind}, map, effort(1, 20)).most, 25);
    }
  }
}

}  // namespace
}  // namespace arcade::tower_defence
