#include "rules/rules.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "engine/match/match.h"
#include "engine/testing/effort.h"
#include "headless/bot.h"
#include "headless/notation.h"

namespace arcade::game_2048 {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

Result<Rules::State> read(std::string_view text) {
  return Notation::read_position(*read_lines(text), {});
}

/// The rows and the points, before any new tile.
std::pair<std::string, int> slid(std::string_view text, Direction direction = Direction::left) {
  Board board = read(text)->board;
  Events<Event> unseen;
  const int points = slide(board, direction, unseen);
  std::string rows;
  for (const std::string& row : write_rows(board)) rows += str(rows.empty() ? "" : "\n", row);
  return {rows, points};
}

Board random_board(uint64_t seed, int ranks) {
  Rng rng{seed};
  Board board = Board::of_size({side, side});
  for (Rank& rank : board.items) rank = rng.below(ranks);
  return board;
}

int total(const Board& board) {
  int sum = 0;
  for (const Rank rank : board.items) sum += rank == 0 ? 0 : value_of(rank);
  return sum;
}

TEST(Game2048, ATileMergesOnceAMoveStartingFromTheWall) {
  EXPECT_THAT(slid("2 2 2 2"), Pair("4 4 . .", 8));
  EXPECT_THAT(slid("2 2 4 8"), Pair("4 4 8 .", 4));
  EXPECT_THAT(slid("4 4 4 ."), Pair("8 4 . .", 8));
  EXPECT_THAT(slid("2 . . 2"), Pair("4 . . .", 4));
  EXPECT_THAT(slid("2 4 2 ."), Pair("2 4 2 .", 0));
  EXPECT_THAT(slid("8 8 16 ."), Pair("16 16 . .", 16));
  EXPECT_THAT(slid("4 2 2 ."), Pair("4 4 . .", 4));
  EXPECT_THAT(slid("4 4 4 .", Direction::right), Pair(". . 4 8", 8));
  EXPECT_THAT(slid("2\n2\n2\n.", Direction::up), Pair("4\n2\n.\n.", 4));
  EXPECT_THAT(slid("2\n2\n2\n.", Direction::down), Pair(".\n.\n2\n4", 4));
}

TEST(Game2048, TilesGoUpTo131072) {
  EXPECT_THAT(slid("65536 65536 131072 131072"), Pair("131072 131072 131072 .", 131072));
}

TEST(Game2048, AMoveThatChangesNothingBringsNoTileAndDrawsNoNumber) {
  Match<Rules> match{*read("2 4 . .\n. . . .\n. . . .\n. . . .")};
  const uint64_t before = match.hash();

  EXPECT_FALSE(match.play({Direction::left}));
  EXPECT_FALSE(match.play({Direction::up}));

  EXPECT_EQ(match.hash(), before);
}

TEST(Game2048, AFullBoardGoesOnWhileItHasAPair) {
  EXPECT_FALSE(Match<Rules>{*read("2 4\n2 8")}.over());
  EXPECT_TRUE(Match<Rules>{*read("2 4\n4 2")}.over());
}

TEST(Game2048, TheFirst2048WinsAndPlayGoesOn) {
  Match<Rules> match{*read("1024 1024 . .\n. . . .\n. . . .\n. . . 1024\n. . . 1024")};
  const auto wins = [&] {
    return std::ranges::count(match.events(), Event::Kind::won, &Event::kind);
  };

  ASSERT_TRUE(match.play({Direction::right}));
  EXPECT_EQ(wins(), 1);
  ASSERT_TRUE(match.play({Direction::down}));

  EXPECT_EQ(wins(), 0);
  EXPECT_EQ(match.outcome().score, 4096);
}

TEST(Game2048, ANewTileTakesItsCellAndThenItsValueFromTheSeed) {
  for (uint64_t seed = 0; seed < 200; ++seed) {
    Rng rng{seed};
    Board expected = Board::of_size({4, 4});
    const int first = rng.below(16);
    expected.items[first] = rng.below(10) == 9 ? 2 : 1;
    const int second = rng.below(15);
    expected.items[second + (second >= first)] = rng.below(10) == 9 ? 2 : 1;
    Random random = Random::from(seed);

    ASSERT_EQ(Rules::start({}, random).board, expected);
  }
}

TEST(Game2048, TextIsReadAsPeopleSaveItOrRefusedWithItsLine) {
  EXPECT_EQ(*read("\xEF\xBB\xBF 2\t0 \r\n\r\n.   4\r\n"), *read("2 .\n. 4"));
  EXPECT_EQ(Notation::read_move(read_lines(" LEFT\r\n")->front())->direction, Direction::left);

  EXPECT_EQ(read("2 2\n\n2 . 2").error().detail,
            "line 3: this row has 3 cells, and the first has 2");
  EXPECT_EQ(read("2 2\n2 6").error().detail,
            "line 2: '6' is not '.' or a power of two from 2 to 131072");
  for (const char* bad : {"1 2", "-2 2", "262144 2", ". .", ""}) EXPECT_FALSE(read(bad)) << bad;
  EXPECT_FALSE(Notation::read_move(read_lines("left right")->front()));
}

RC_GTEST_PROP(Game2048, AMoveKeepsTheTotalAndItsEventsRetellIt, (uint64_t seed)) {
  const Board before = random_board(seed, 4);
  Match<Rules> match{{.board = before}};
  RC_PRE(match.play({directions[seed % 4]}));

  Board retold = before;
  int points = 0;
  int added = 0;
  for (const Event& event : match.events()) {
    if (event.kind == Event::Kind::merged) points += value_of(event.rank);
    if (event.kind == Event::Kind::spawned) {
      added += value_of(event.rank);
    } else {
      retold[event.from] = 0;
    }
    retold[event.cell] = event.rank;
  }

  RC_ASSERT(retold == match.state().board);
  RC_ASSERT(points == match.outcome().score);
  RC_ASSERT(added == 2 || added == 4);
  RC_ASSERT(total(retold) == total(before) + added);
}

RC_GTEST_PROP(Hint, BitboardsSlideAsTheRulesDo, (uint64_t seed)) {
  static RowTable rows;
  rows.fill();
  const Board before = random_board(seed, seed % 2 == 0 ? 3 : 15);
  for (const Direction direction : directions) {
    Board after = before;
    Events<Event> unseen;
    slide(after, direction, unseen);

    RC_ASSERT(rows.slides(to_bitboard(before))[static_cast<int>(direction)] == to_bitboard(after));
    RC_ASSERT(can_slide(before, direction) == (after != before));
  }
}

Result<std::vector<std::string>> hint(std::string_view text) {
  return Notation::hint(*read_lines(text), {}, 0.005);
}

TEST(Hint, AvoidsTheMoveThatLosesAtOnce) {
  // Either way the 8s merge. The new tile can merge only beside the 2 and the 4.
  EXPECT_THAT(*hint("2 64 256 512\n8 8 32 128\n4 64 256 512\n16 128 32 64"), ElementsAre("right"));
  EXPECT_THAT(*hint("512 256 64 2\n128 32 8 8\n512 256 64 4\n64 32 128 16"), ElementsAre("left"));
}

TEST(Hint, TellsApartTilesTooBigForABitboard) {
  EXPECT_EQ(to_bitboard(read("131072 65536 65536 32768")->board), 0xDEEFU);
}

TEST(Hint, HasNoMoveForALostBoardAndRefusesAnotherSize) {
  EXPECT_THAT(*hint("2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 4 2"), IsEmpty());
  EXPECT_EQ(hint("2 2").error().detail, "line 1: hints need 4 x 4 cells");
}

TEST(Hint, SlicesChangeNeitherTheMoveNorTheWork) {
  Expectimax search;
  for (uint64_t seed = 0; seed < 10; ++seed) {
    search.start(random_board(seed, 6), 5000);
    search.think();
    const auto whole = std::pair(search.best(), search.nodes());
    search.start(random_board(seed, 6), 5000);
    while (!search.think(1)) continue;

    EXPECT_EQ(std::pair(search.best(), search.nodes()), whole);
    EXPECT_LT(search.nodes(), 2 * 5000);
  }
}

TEST(Hint, StopsWithinASliceWhenItsNodesAreTakenAway) {
  const Board board = read("4096 2048 1024 512\n32 64 128 256\n16 8 4 2\n2 2 . 8")->board;
  Expectimax search;
  search.start(board, INT64_MAX);
  ASSERT_FALSE(search.think(100'000));
  const int64_t before = search.nodes();

  search.set_nodes_left(100);

  EXPECT_TRUE(search.think());
  EXPECT_LT(search.nodes() - before, 500);
  EXPECT_TRUE(can_slide(board, *search.best()));
}

TEST(Hint, ALittleThoughtMakes2048) {
  for (int seed = 1; seed <= effort(1, 5); ++seed) {
    Match<Rules> match{usual_setup(Rules::info, 0, seed)};
    for (Bot bot(seed, effort(1500, 10'000)); !match.over() && !match.state().won();) {
      match.play(*bot.next(match.state()));
    }
    EXPECT_TRUE(match.state().won()) << seed;
  }
}

}  // namespace
}  // namespace arcade::game_2048
