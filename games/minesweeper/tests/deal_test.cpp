#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <numeric>

#include "boards.h"
#include "engine/testing/effort.h"

namespace arcade::minesweeper {
namespace {

TEST(Deal, TheMinesAreTheFirstOfTheShuffledAllowedCells) {
  std::vector<int> allowed(25);
  std::iota(allowed.begin(), allowed.end(), 0);
  std::erase_if(allowed, [](int i) { return i == 0 || i == 1 || i == 5 || i == 6; });
  Rng{7}.shuffle(allowed);
  Mines expected = Mines::of_size({5, 5});
  for (int i = 0; i < 6; ++i) expected.items[allowed[i]] = true;
  Match<Rules> match{custom(5, 5, 6, 7)};

  play(match, "flag 4 4\nreveal 4 4\nreveal 0 0");

  EXPECT_EQ(match.state().mines, expected);
}

TEST(Deal, SafeCellOnlyLetsMinesLieBesideTheFirstReveal) {
  RoundSetup setup = custom(5, 5, 16);
  setup.settings[3] = 1;
  Match<Rules> match{setup};

  play(match, "reveal 2 2");

  EXPECT_GT(match.state().tiles[(Cell{2, 2})], Tile::zero);
}

TEST(Deal, ABoardAmongTheEasiestIsDealtAgain) {
  Level unguarded = levels[0];
  unguarded.min_bbbv = 0;
  int easy = 0;
  for (int seed = 0; seed < effort(500, 20'000); ++seed) {
    Rng rng{static_cast<uint64_t>(seed)};
    easy += bbbv(deal(unguarded, {4, 4}, rng)) < levels[0].min_bbbv;
    Match<Rules> match{setup_of("beginner", seed)};
    play(match, "reveal 4 4");
    ASSERT_GE(bbbv(match.state().mines), levels[0].min_bbbv);
  }
  EXPECT_GT(easy, 0);
}

RC_GTEST_PROP(Deal, TheFirstRevealIsAnOpeningOnABoardWithAllItsMines, (uint64_t seed)) {
  Rng rng{seed};
  Match<Rules> match{usual_setup(Rules::info, rng.below(5), seed)};
  const Rules::State& state = match.state();
  const Cell first = state.tiles.cell_at(rng.below(state.tiles.items.size()));

  RC_ASSERT(match.play({Verb::reveal, first}));

  RC_ASSERT(state.tiles[first] == Tile::zero);
  RC_ASSERT(std::ranges::count(state.mines.items, true) == state.level.mines);
}

}  // namespace
}  // namespace arcade::minesweeper
