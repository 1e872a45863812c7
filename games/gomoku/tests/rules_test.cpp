#include "rules/rules.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "positions.h"

namespace arcade::gomoku {
namespace {

Foul foul(const std::vector<std::string_view>& rows, Cell cell) {
  return foul_at(position(Variant::renju, rows), cell);
}

TEST(Gomoku, FiveInARowWinInEveryDirectionAndScoreThePlayersMoves) {
  for (const Cell step : directions) {
    Match<Rules> match;
    for (int i = 0; i < 5; ++i) {
      ASSERT_TRUE(match.play({Cell{7, 7} + (step * i)}));
      ASSERT_EQ(match.play({{2 * i, 0}}), i < 4);
    }

    EXPECT_EQ(match.outcome(), (Outcome{.over = true, .score = 5, .counts = true}));
  }
}

TEST(Gomoku, ARowDoesNotWrapAroundTheEdge) {
  Match<Rules> match{position(Variant::freestyle, {"............BBB", ".B"})};

  ASSERT_TRUE(match.play({{0, 1}}));

  EXPECT_FALSE(match.over());
}

TEST(Gomoku, BlacksSixWinsInFreestylePlaysOnInStandardAndIsForbiddenInRenju) {
  Match<Rules> freestyle{position(Variant::freestyle, {"BBB.BB"})};
  Match<Rules> standard{position(Variant::standard, {"BBB.BB"})};
  Match<Rules> renju{position(Variant::renju, {"BBB.BB"})};

  EXPECT_TRUE(freestyle.play({{3, 0}}) && freestyle.over());
  EXPECT_TRUE(standard.play({{3, 0}}) && !standard.over());
  EXPECT_FALSE(renju.play({{3, 0}}));
  EXPECT_EQ(foul_at(renju.state(), {3, 0}), Foul::overline);
}

TEST(Gomoku, WhitesSixWinsExceptInStandardAndALossDoesNotCount) {
  for (const Variant variant : variants) {
    Match<Rules> match{position(variant, {"WWW.WW"}, Stone::white)};

    ASSERT_TRUE(match.play({{3, 0}}));

    EXPECT_EQ(match.over(), variant != Variant::standard);
    EXPECT_FALSE(match.outcome().counts);
  }
}

TEST(Gomoku, AFullBoardIsADraw) {
  Match<Rules> match{Rules::on_board(setup_of({}), Board::of_size({2, 1}), Stone::black)};

  ASSERT_TRUE(match.play({{0, 0}}));
  ASSERT_FALSE(match.play({{0, 0}}));
  ASSERT_TRUE(match.play({{1, 0}}));

  EXPECT_EQ(match.outcome(), (Outcome{.over = true, .score = 1, .counts = false}));
}

TEST(Renju, BlackWithOnlyForbiddenPointsLeftDraws) {
  const auto state = Notation::read_position(*read_lines("BBB.BB"), setup_of(Variant::renju));

  EXPECT_TRUE(state->over);
  EXPECT_EQ(state->winner, Stone::none);
}

TEST(Renju, FiveWinsWhateverElseItMakes) {
  EXPECT_EQ(foul({"BBB.BB", "...B", "...B", "...B", "...B"}, {3, 0}), Foul::none);
}

TEST(Renju, TwoFoursMayShareALineButAStraightFourIsOne) {
  EXPECT_EQ(foul({"B.B.B.B"}, {3, 0}), Foul::double_four);
  EXPECT_EQ(foul({"BB..B.BB"}, {3, 0}), Foul::double_four);
  EXPECT_EQ(foul({"BBB...BBB"}, {4, 0}), Foul::double_four);
  EXPECT_EQ(foul({".BB.B."}, {3, 0}), Foul::none);
}

TEST(Renju, TwoThreesAreForbiddenButAFourAndAThreeAreNot) {
  EXPECT_EQ(foul({"", "", "....B", "....B", "..BB"}, {4, 4}), Foul::double_three);
  EXPECT_EQ(foul({"", "", "....B", "....B", ".BBB"}, {4, 4}), Foul::none);
  EXPECT_EQ(foul({"", "", "....B", "....B", ".WBB"}, {4, 4}), Foul::none);
}

TEST(Renju, AThreeThatOnlyAForbiddenMoveOrAFiveCanStraightenIsNoThree) {
  EXPECT_EQ(foul({"", "", "....B", "....B", ".B.B"}, {4, 4}), Foul::double_three);
  // The gap at 2 4 would make six down its column, and then exactly five.
  EXPECT_EQ(foul({"", "", "..B.B", "..B.B", ".B.B", "..B", "..B", "..B"}, {4, 4}), Foul::none);
  EXPECT_EQ(foul({"", "", "....B", "..B.B", ".B.B", "..B", "..B", "..B"}, {4, 4}), Foul::none);
}

RC_GTEST_PROP(Renju, ForbiddenPointsTurnWithTheBoardAndAreExactlyThoseRefused, (uint64_t seed)) {
  const Rules::State state = crowded(Variant::renju, seed, 40, Stone::black);
  const auto turn = [](Cell cell) { return Cell{usual_side - 1 - cell.y, cell.x}; };
  Rules::State turned = state;
  for (const Cell cell : state.board.cells()) turned.board[turn(cell)] = state.board[cell];

  const Points forbidden = forbidden_points(state);

  RC_ASSERT(forbidden_points(turned).size() == forbidden.size());
  for (const Cell cell : forbidden) {
    RC_ASSERT(foul_at(turned, turn(cell)) == foul_at(state, cell));
    RC_ASSERT(!Match<Rules>{state}.play({cell}));
  }
}

TEST(Notation, ASavedFileReadsLikeACleanOne) {
  const auto read = [](std::string_view text) {
    return *Notation::read_position(*read_lines(text), setup_of({}));
  };

  EXPECT_EQ(read("\xEF\xBB\xBF\r\nTURN\tw \r\n\r\nb . w\r\n.\tB\t.\r\n\r\n"), read("B.W\n.B."));
  EXPECT_EQ(read("B.W\n.B.").turn, Stone::white);
  EXPECT_EQ(read("B.B\n.B.").turn, Stone::black);
  EXPECT_EQ(read("WWWWW.").winner, Stone::white);
}

TEST(Notation, ARaggedOrImpossiblePositionIsRefusedWithItsLine) {
  const auto why = [](std::string_view text) {
    return Notation::read_position(*read_lines(text), setup_of({})).error().detail;
  };

  EXPECT_EQ(why("turn B\n...\n\n.."), "line 4: this row has 2 cells, and the first has 3");
  EXPECT_EQ(why("turn X\n..."), "line 1: expected 'turn B' or 'turn W', found 'turn x'");
  EXPECT_EQ(why("BBBBB\n.....\nWWWWW"), "line 3: both sides have five in a row");
}

}  // namespace
}  // namespace arcade::gomoku
