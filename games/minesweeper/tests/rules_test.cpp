#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "boards.h"

namespace arcade::minesweeper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view corner_mine = "*....\n.....\n.....\n.....\n.....";

TEST(Minesweeper, ZerosOpenInAllEightDirections) {
  Match<Rules> match{laid("...*\n....\n....\n*...")};

  play(match, "reveal 0 0");

  EXPECT_THAT(visible(match), ElementsAre("001#", "0011", "1100", "#100"));
  EXPECT_TRUE(match.outcome().counts);
}

TEST(Minesweeper, AFlagOutlastsAnOpeningAndBlocksAReveal) {
  Match<Rules> match{laid(corner_mine)};

  EXPECT_EQ(play(match, "flag 2 2\nreveal 4 4\nreveal 2 2"), 2);
  EXPECT_THAT(visible(match), ElementsAre("#1000", "11000", "00F00", "00000", "00000"));
  EXPECT_FALSE(match.over());

  play(match, "flag 2 2\nreveal 2 2");
  EXPECT_EQ(match.state().progress.phase, Phase::won);
}

TEST(Minesweeper, AChordOnAZeroOpensWhatAFlagHeldBack) {
  Match<Rules> match{laid(corner_mine)};

  EXPECT_EQ(play(match, "flag 2 2\nreveal 4 4\nflag 2 2\nchord 3 3"), 4);

  EXPECT_EQ(match.state().progress.phase, Phase::won);
}

TEST(Minesweeper, AQuestionMarkActsAsBlank) {
  Match<Rules> match{laid("*....\n....*")};

  play(match, "flag 0 0\nquestion 0 0\nquestion 1 0\nquestion 0 1\nreveal 0 1");
  EXPECT_THAT(visible(match), ElementsAre("??###", "1####"));
  EXPECT_EQ(play(match, "chord 0 1"), 0);
  play(match, "question 0 0\nreveal 2 0");

  EXPECT_THAT(visible(match), ElementsAre("#101#", "1101#"));
}

TEST(Minesweeper, AChordNeedsExactlyItsNumberOfFlags) {
  Match<Rules> match{laid("*...\n...*\n.*..")};
  play(match, "reveal 1 1\nflag 0 0");

  EXPECT_EQ(play(match, "chord 1 1\nchord 0 0\nchord 2 2"), 0);
  play(match, "flag 1 2\nflag 1 0");
  EXPECT_EQ(play(match, "chord 1 1"), 0);
  EXPECT_EQ(play(match, "flag 1 0\nchord 1 1\nchord 1 1"), 2);

  EXPECT_THAT(visible(match), ElementsAre("F11#", "222#", "1F2#"));
}

TEST(Minesweeper, AWrongChordLosesAndThenTheMinesAndWrongFlagsShow) {
  Match<Rules> match{laid("*..*\n...*")};

  play(match, "reveal 1 1\nflag 1 0\nflag 3 1\nchord 1 1");

  const Tiles seen = Rules::observe(match.state()).tiles;
  EXPECT_THAT(visible(match), ElementsAre("*F2#", "112F"));
  EXPECT_THAT(std::vector(seen.items.begin(), seen.items.begin() + 4),
              ElementsAre(Tile::hit, Tile::wrong_flag, numbered(2), Tile::mine));
  EXPECT_TRUE(match.over());
  EXPECT_FALSE(match.outcome().counts);
}

TEST(Minesweeper, AnOpenCellAndACellOffTheBoardTakeNoRevealOrMark) {
  Match<Rules> match{laid("*..*")};
  play(match, "reveal 1 0");

  EXPECT_EQ(play(match, "reveal 1 0\nflag 1 0\nquestion 1 0\nreveal 4 0\nflag 0 -1\nchord 0 1"), 0);
}

TEST(Minesweeper, TimeRunsFromTheFirstRevealAndNeverBack) {
  Match<Rules> match{laid("*.*.*.")};

  match.play({Verb::flag, {0, 0}, 500});
  match.play({Verb::reveal, {1, 0}, 2000});
  match.play({Verb::reveal, {3, 0}, 3234});
  match.play({Verb::reveal, {5, 0}, 3100});

  EXPECT_EQ(match.outcome(), (Outcome{.over = true, .score = 1234}));
}

TEST(Minesweeper, BbbvCountsOpeningsAndTheNumbersThatTouchNone) {
  EXPECT_EQ(bbbv(laid("...\n.*.\n...").mines), 8);
  EXPECT_EQ(bbbv(laid("*..\n...\n...").mines), 1);
  EXPECT_EQ(bbbv(laid("..*.*..").mines), 3);
}

TEST(Minesweeper, ALossTellsHowMuchOfTheBbbvWasCleared) {
  Match<Rules> match{laid("..*.*..")};

  play(match, "reveal 0 0\nreveal 5 0\nreveal 2 0");

  EXPECT_EQ(Rules::observe(match.state()).bbbv_done, 1);
}

TEST(Minesweeper, ACustomBoardKeepsNineCellsSafe) {
  for (const auto& setup : {custom(5, 5, 99), custom(5, 5, 17), custom(5, 5, 0), custom(4, 9, 1),
                            custom(9, 51, 1), custom(50, 50, 2492)}) {
    EXPECT_FALSE(rulebook_of<Rules>.check(setup));
  }
  for (const auto& setup : {custom(5, 5, 16), custom(50, 50, 2491)}) {
    ASSERT_TRUE(rulebook_of<Rules>.check(setup));
    Match<Rules> match{setup};
    play(match, "reveal 2 2");
    EXPECT_EQ(match.state().progress.phase, Phase::won);
  }
}

TEST(Minesweeper, BadTextIsRefusedWithItsLine) {
  const auto position = [](std::string_view text) {
    return Notation::read_position(*read_lines(text), {}).error().detail;
  };
  const auto move = [](std::string_view text) {
    return Notation::read_move(read_lines(text)->back()).error().detail;
  };

  EXPECT_THAT(position("..*\r\n\r\n.*"), HasSubstr("line 3: this row has 2 cells"));
  EXPECT_THAT(position("..\n.x"), HasSubstr("line 2: 'x'"));
  EXPECT_THAT(position("**\n**"), HasSubstr("line 2: every cell is a mine"));
  EXPECT_THAT(move("\ndig 1 2"), HasSubstr("line 2: expected reveal"));
  EXPECT_THAT(move("flag 1"), HasSubstr("line 1: expected a cell"));
}

TEST(Minesweeper, TextSavedOnWindowsReadsTheSame) {
  Match<Rules> match{laid("\xEF\xBB\xBF*\t.\t. \r\n\r\n. . *\r\n")};

  play(match, "REVEAL\t1 0 \r\n\r\nFlag 0  0\r\n");

  EXPECT_THAT(visible(match), ElementsAre("F2#", "###"));
}

TEST(Minesweeper, TwoLayoutsThatShowTheSameNumbersAreSeenAlikeUntilTheEnd) {
  const auto told = [](std::string_view layout, std::string_view moves) {
    Match<Rules> match{laid(layout)};
    play(match, moves);
    JsonWriter out;
    Notation::report_seen(Rules::observe(match.state()), out);
    return out.field("seen", to_hex(pack(Rules::observe(match.state())))).finish();
  };
  const std::string_view moves = "reveal 0 0\nflag 3 0\nflag 4 0";

  EXPECT_EQ(told("..**...", moves), told("..*.*..", moves));
  EXPECT_THAT(told("..**...", moves), Not(HasSubstr("bbbv")));
  EXPECT_THAT(told("..**...", "flag 3 0\nflag 4 0\nreveal 2 0"),
              HasSubstr(R"("position":["..**..."])"));
}

RC_GTEST_PROP(Minesweeper, TheBoardStaysTrueToItsMinesWhateverIsPlayed, (uint64_t seed)) {
  Rng rng{seed};
  Match<Rules> match{custom(7, 5, 5, seed)};
  for (int step = 0; step < 60 && !match.over(); ++step) {
    const auto verb = static_cast<Verb>(rng.below(4));
    const Rules::Action action{verb, match.state().tiles.cell_at(rng.below(35))};
    RC_ASSERT(*Notation::read_move(read_lines(Rules::write_move(action))->front()) == action);
    match.play(action);
  }

  const Rules::State& state = match.state();
  int open_cells = 0;
  for (const Cell cell : state.tiles.cells()) {
    if (!is_open(state.tiles[cell])) continue;
    ++open_cells;
    RC_ASSERT(!state.mines[cell]);
    RC_ASSERT(number_of(state.tiles[cell]) == mines_around(state.mines, cell));
  }
  RC_ASSERT((state.progress.phase == Phase::won) == (open_cells == 30));
  RC_ASSERT((state.progress.phase == Phase::lost) == (count(state.tiles, Tile::hit) > 0));
}

}  // namespace
}  // namespace arcade::minesweeper
