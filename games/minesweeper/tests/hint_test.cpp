#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "boards.h"
#include "engine/testing/effort.h"
#include "headless/bot.h"
#include "hint/chooser.h"
#include "hint/proof.h"

namespace arcade::minesweeper {
namespace {

using testing::AnyOf;
using testing::ElementsAre;
using testing::IsEmpty;

Result<std::vector<std::string>> hint(std::string_view text) {
  return Notation::hint(*read_lines(text), {}, 60);
}

Rules::Seen shown(std::string_view text) { return *read_visible(*read_lines(text)); }

/// A 5 x 4 board with 3 mines, and a few safe cells open wherever they fall.
Tiles small_position(uint64_t seed) {
  Rng rng{seed};
  const Mines mines = deal({.size = {5, 4}, .mines = 3, .safe_cell_only = true}, {}, rng).mines;
  Tiles tiles = Tiles::of_size(mines.size);
  for (const Cell cell : tiles.cells()) {
    if (!mines[cell] && rng.below(3) == 0) tiles[cell] = numbered(mines_around(mines, cell));
  }
  return tiles;
}

/// Every way to lay three mines that fits the numbers.
std::vector<std::array<Cell, 3>> fitting_layouts(const Tiles& tiles) {
  std::vector<Cell> covered;
  std::vector<Cell> numbers;
  for (const Cell cell : tiles.cells()) (is_open(tiles[cell]) ? numbers : covered).push_back(cell);
  std::vector<std::array<Cell, 3>> layouts;
  for (size_t a = 0; a < covered.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      for (size_t c = 0; c < b; ++c) layouts.push_back({covered[a], covered[b], covered[c]});
    }
  }
  for (const Cell number : numbers) {
    std::erase_if(layouts, [&, shows = number_of(tiles[number])](const auto& mines) {
      return touching(mines[0], number) + touching(mines[1], number) + touching(mines[2], number) !=
             shows;
    });
  }
  return layouts;
}

RC_GTEST_PROP(Hint, TheRisksAreThoseOfListingEveryLayout, (uint64_t seed)) {
  const Tiles tiles = small_position(seed);
  const auto layouts = fitting_layouts(tiles);
  std::vector<double> mined(tiles.items.size());
  for (const auto& layout : layouts) {
    for (const Cell mine : layout) ++mined[tiles.index_of(mine)];
  }

  for (const Odds& odds : {count_layouts(tiles, 3), CellChooser(tiles, 3).odds()}) {
    RC_ASSERT(std::abs(odds.layouts.share_of(layouts.size()) - 1) < 1e-9);
    for (size_t i = 0; i < mined.size(); ++i) {
      RC_ASSERT(std::abs(odds.risks[i] - (mined[i] / layouts.size())) < 1e-9);
      RC_ASSERT((odds.risks[i] == 0) == (mined[i] == 0));
    }
  }
}

TEST(Hint, TheLargestBoardDoesNotOverflow) {
  Tiles tiles = Tiles::of_size({50, 50});
  tiles[{9, 9}] = numbered(2);

  const Odds odds = count_layouts(tiles, 1200);

  EXPECT_NEAR(odds.risks[tiles.index_of({9, 8})], 2.0 / 8, 1e-9);
  EXPECT_NEAR(odds.risks[0], 1198.0 / 2491, 1e-9);
}

TEST(Hint, APositionTooTangledToCountStillGetsAMove) {
  Rng rng{1};
  const Mines mines = deal({.size = {50, 50}, .mines = 800}, {}, rng).mines;
  Tiles tiles = Tiles::of_size(mines.size);
  for (const Cell cell : tiles.cells()) {
    if (cell.x % 2 + cell.y % 2 == 2 && !mines[cell])
      tiles[cell] = numbered(mines_around(mines, cell));
  }

  CellChooser chooser(tiles, 800);

  EXPECT_EQ(chooser.odds().verdict, Odds::Verdict::too_tangled);
  EXPECT_TRUE(chooser.think());
  EXPECT_FALSE(mines[chooser.best().value()]);
}

TEST(Hint, TheMineTotalCanProveACell) {
  EXPECT_THAT(*hint("mines 1\n#1##"), ElementsAre("reveal 3 0"));
  EXPECT_THAT(*hint("mines 1\n#1#1#"), AnyOf(ElementsAre("reveal 0 0"), ElementsAre("reveal 4 0")));
  EXPECT_THAT(*hint("mines 2\n#1#1#"), ElementsAre("reveal 2 0"));
}

TEST(Hint, AFlagIsNotBelievedAndIsLiftedFromTheOnlySafeCell) {
  EXPECT_THAT(*hint("Mines\t2\r\n\r\n#f#\r\n121\r\n"), ElementsAre("flag 1 0", "reveal 1 0"));
}

TEST(Hint, TheFirstRevealOfExpertIsAtThreeThree) {
  EXPECT_EQ(CellChooser(Tiles::of_size({30, 16}), 99).best(), (Cell{3, 3}));
}

TEST(Hint, AnEndedRoundHasNoMove) {
  EXPECT_THAT(*hint("mines 1\n#1\n11"), IsEmpty());
  EXPECT_THAT(*hint("mines 1\n*#\n##"), IsEmpty());
}

TEST(Hint, AnImpossiblePositionIsRefusedWithItsLine) {
  EXPECT_EQ(hint("mines 3\n###\n\n##4").error().detail,
            "line 4: no layout of mines fits the numbers at and around 2 1");
  EXPECT_EQ(hint("mines 3\n#1\n##").error().detail,
            "line 1: no layout of 3 mines fits these numbers");
  EXPECT_EQ(hint("##\n##").error().detail, "line 1: expected 'mines N', found '##'");
  EXPECT_EQ(hint("mines -1\n##").error().detail, "line 1: this board holds from 0 to 1 mines");
}

TEST(Hint, TheEndgamePrefersTheGuessThatTellsMore) {
  // Each cell is as risky as the next, but only an end's number finds the mine.
  const auto seen = shown("mines 1\n###");
  auto endgame = Endgame::of(seen.tiles, 1, count_layouts(seen.tiles, 1));

  EXPECT_EQ(endgame->wins_after({0, 0}, 0), 2);
  EXPECT_EQ(endgame->wins_after({1, 0}, 0), 1);
}

TEST(Hint, SlicesDoNotChangeTheGuess) {
  const auto seen =
      shown("mines 20\n01#######\n13#######\n#########\n#########\n####3####\n#########");
  CellChooser whole(seen.tiles, seen.mines);
  CellChooser sliced(seen.tiles, seen.mines);

  whole.think();
  int slices = 1;
  while (!sliced.think(1)) ++slices;

  EXPECT_GT(slices, 1);
  EXPECT_EQ(sliced.best(), whole.best());
}

TEST(Hint, AProofNamesOnlyTheNumbersThatItNeeds) {
  const auto seen = shown("mines 4\n######\n######\n11211#");
  Proof proof(seen.tiles, seen.mines, {2, 1});

  proof.think();

  EXPECT_THAT(proof.numbers(), ElementsAre(Cell{1, 2}, Cell{2, 2}, Cell{3, 2}));
}

TEST(Hint, TheBotWinsMostBeginnerBoardsAndNeverLosesOnACellThatItCalledSafe) {
  const int games = effort(30, 2000);
  int wins = 0;
  for (int seed = 0; seed < games; ++seed) {
    Match<Rules> match{setup_of("beginner", seed)};
    Tiles before;
    for (Bot bot(seed); !match.over(); match.play(*bot.next(match.state())))
      before = match.state().tiles;
    wins += match.outcome().counts;
    if (!match.outcome().counts) EXPECT_THAT(CellChooser(before, 10).safe_cells(), IsEmpty());
  }
  EXPECT_GT(wins, games * 0.85);
}

}  // namespace
}  // namespace arcade::minesweeper
