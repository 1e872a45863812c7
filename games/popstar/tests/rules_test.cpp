#include "rules/rules.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/match/match.h"
#include "headless/bot.h"
#include "headless/notation.h"

namespace arcade::popstar {
namespace {

using testing::ElementsAre;

/// `a` to `e` are bombs of colours 1 to 5, and `#` is a stone.
Board board_of(std::vector<std::string_view> rows) {
  Board board = Board::of_size({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  for (const Cell cell : board.cells()) {
    const char c = rows[cell.y][cell.x];
    if (c == '#') board[cell].code = Star::stone_code;
    if (c >= '1' && c <= '5') board[cell].code = c - '0';
    if (c >= 'a') board[cell].code = (c - 'a' + 1) | Star::bomb_bit;
  }
  return board;
}

Rules::State on(Variant variant, std::vector<std::string_view> rows) {
  return Rules::on_board(variant, board_of(std::move(rows)));
}

TEST(PopStar, StarsFallAndThenEmptyColumnsCloseUp) {
  Match<Rules> match{on(Variant::classic, {"2314", "1134", "2135"})};

  ASSERT_TRUE(match.play({{1, 1}}));
  EXPECT_THAT(write_rows(match.state().board), ElementsAre("..14", "2.34", "2335"));
  ASSERT_TRUE(match.play({{0, 2}}));

  EXPECT_THAT(write_rows(match.state().board), ElementsAre(".14.", ".34.", "335."));
  EXPECT_EQ(match.outcome().score, 45 + 20);
}

TEST(PopStar, ALoneStarAnEmptyCellAndAStoneCannotBePicked) {
  Match<Rules> match{on(Variant::levels, {".2#", "11#"})};

  for (const Cell cell : {Cell{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, -1}})
    EXPECT_FALSE(match.play({cell}));
}

TEST(PopStar, PointsBonusesAndTargetsAreThoseOfTheTables) {
  std::vector<int> bonuses;
  std::vector<int> targets;
  for (int i = 0; i <= 11; ++i) {
    bonuses.push_back(end_bonus(Variant::classic, i));
    targets.push_back(target(Variant::classic, i + 1) / 1000);
  }

  EXPECT_THAT(bonuses, ElementsAre(2000, 1980, 1920, 1820, 1680, 1500, 1280, 1020, 720, 380, 0, 0));
  EXPECT_THAT(targets, ElementsAre(1, 3, 5, 7, 9, 12, 15, 18, 21, 24, 28, 32));
  EXPECT_EQ(target(Variant::levels, 6), 24'000);
  EXPECT_EQ(end_bonus(Variant::levels, 3), 3640);
  EXPECT_EQ(group_points(Variant::levels, 5), 250);
  EXPECT_EQ(group_points(Variant::samegame, 5), 9);
  EXPECT_EQ(end_bonus(Variant::samegame, 0), 1000);
  EXPECT_EQ(end_bonus(Variant::samegame, 1), 0);
}

TEST(PopStar, ABombTakesItsNeighboursAndSetsOffTheNextButSparesStones) {
  Match<Rules> match{on(Variant::levels, {"4523455", "23#4244", "1ab3455"})};

  ASSERT_TRUE(match.play({{0, 2}}));

  EXPECT_THAT(write_rows(match.state().board), ElementsAre("....455", "..2.244", "45#3455"));
  EXPECT_EQ(match.outcome().score, 40 + (5 * 10));
}

TEST(PopStar, AStoneThatTouchesNoColourDropsOff) {
  Match<Rules> match{on(Variant::levels, {"#1..", "#122"})};

  ASSERT_TRUE(match.play({{2, 1}}));
  EXPECT_EQ(count_stars(match.state().board), 4);
  ASSERT_TRUE(match.play({{1, 1}}));

  EXPECT_EQ(count_stars(match.state().board), 0);
  EXPECT_EQ(match.outcome().score, 40 + 40 + 4000);
}

TEST(PopStar, ReachingTheTargetExactlyDealsTheNextLevelWithItsSpecialStars) {
  for (const int shortfall : {0, 1}) {
    Rules::State state{.board = board_of({"11"}), .level = 11};
    state.score = target(Variant::levels, 11) - 4040 - shortfall;
    Match<Rules> match{state};

    ASSERT_TRUE(match.play({{0, 0}}));

    const auto& stars = match.state().board.items;
    EXPECT_EQ(match.over(), shortfall == 1);
    EXPECT_EQ(std::ranges::count_if(stars, &Star::bomb), shortfall == 0 ? 3 : 0);
    EXPECT_EQ(std::ranges::count_if(stars, &Star::stone), shortfall == 0 ? 3 : 0);
  }
}

TEST(PopStar, AnUnsettledPositionIsRefusedWithItsLine) {
  const auto why = [](std::string_view text) {
    return Notation::read_position(*read_lines(text), {}).error().detail;
  };

  EXPECT_EQ(why("\n1.\n.2"), "line 2: the star at 0 0 hangs in the air");
  EXPECT_EQ(why("1.2"), "line 1: the star at 2 0 is right of an empty column");
}

RC_GTEST_PROP(PopStar, EveryMoveLeavesASettledBoardAndLosesOnlyWhatItReports, (uint64_t seed)) {
  Random random = Random::from(seed);
  Match<Rules> match{Rules::on_board(Variant::levels, deal(7, 3, 5, random.course))};
  for (Bot bot(seed); !match.over();) {
    int stars = count_stars(match.state().board);
    RC_ASSERT(match.play(*bot.next(match.state())));
    for (const Event& event : match.events()) stars -= event.star.empty() ? 0 : 1;
    Board settled = match.state().board;
    Events<Event> unseen;
    settle(settled, unseen);

    RC_ASSERT(count_stars(settled) == stars);
    RC_ASSERT(settled == match.state().board);
  }
}

}  // namespace
}  // namespace arcade::popstar
