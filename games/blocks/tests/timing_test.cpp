#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "play.h"

namespace arcade::blocks {
namespace {

using Verb = Rules::Verb;

void tap(Match<Rules>& match, Move move) {
  ASSERT_TRUE(match.play({Verb::press, move}));
  ASSERT_TRUE(match.play({Verb::release, move}));
}

/// The piece's column after each of the next ticks.
std::string columns_over(Match<Rules>& match, int ticks) {
  std::string seen;
  for (; ticks > 0; --ticks) {
    match.advance();
    seen += str(piece_of(match).corner.x);
  }
  return seen;
}

int ticks_until_lock(Match<Rules>& match) {
  const int start = match.ticks();
  for (const int pieces = match.state().pieces; match.state().pieces == pieces;) match.advance();
  return match.ticks() - start;
}

TEST(Gravity, EachLevelFallsAtItsSpeedWithTheRemainderCarried) {
  const std::array ms{1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 7};
  for (int level = 1; level <= 16; ++level) {
    Rules::State state = on("piece O 0 0 30");
    state.lines = (level - 1) * 10;
    Match<Rules> match{state};

    while (piece_of(match).corner.y > 0) {
      match.advance();
      ASSERT_EQ(piece_of(match).corner.y,
                std::max(0, 30 - (match.ticks() * 1000 / (60 * ms[level - 1]))));
    }
  }
}

TEST(Gravity, SoftDropIsTwentyTimesFasterAndPaysByTheRow) {
  Match<Rules> match{on("piece O 0 0 30")};

  match.play({Verb::press, Move::soft});
  match.advance(60);

  EXPECT_EQ(piece_of(match).corner.y, 10);
  EXPECT_EQ(match.outcome().score, 20);
}

TEST(LockDelay, APieceLocksAfterThirtyGroundedTicks) {
  Match<Rules> match{on("piece O 0 0 0")};

  EXPECT_EQ(ticks_until_lock(match), 30);
}

TEST(LockDelay, OnlyASuccessfulMoveRestartsIt) {
  Match<Rules> match{on("piece O 0 0 0")};
  match.advance(20);
  steps(match, "right left");
  match.advance(20);

  steps(match, "left soft");

  EXPECT_EQ(ticks_until_lock(match), 10);
}

TEST(LockDelay, AfterFifteenRestartsAPieceLocksOnContact) {
  for (const auto& [last_move, ticks] : {std::pair{"", 30}, {"right", 1}}) {
    Match<Rules> match{on("piece O 0 0 0")};

    steps(match, repeat("right left ", 7) + last_move);

    EXPECT_EQ(ticks_until_lock(match), ticks);
  }
}

TEST(LockDelay, MovesBeforeLandingAreFreeAndANewLowestRowRestoresAll) {
  Match<Rules> match{on("piece O 0 0 2/##........")};

  steps(match, repeat("right left ", 20) + "soft");
  match.advance(5);
  steps(match, repeat("right left ", 7) + "right right soft " + repeat("right left ", 7));

  EXPECT_EQ(match.state().pieces, 0);
  EXPECT_EQ(ticks_until_lock(match), 30);
}

TEST(LockDelay, TurningForEverDoesNotKeepAPieceInPlay) {
  for (const char* kind : {"I", "O", "T", "J", "L", "S", "Z"}) {
    Match<Rules> match{on(str("piece ", kind, " 0 3 1"))};

    while (match.state().pieces == 0 && match.ticks() < 1000) {
      tap(match, Move::cw);
      match.advance(10);
    }

    EXPECT_EQ(match.state().pieces, 1) << kind;
  }
}

TEST(Keys, AHeldKeyMovesAtOnceThenAfterDasThenEveryArr) {
  Match<Rules> match{on("piece O 0 0 15")};

  match.play({Verb::press, Move::right});

  EXPECT_EQ(columns_over(match, 16), "1111111111223344");
}

TEST(Keys, AnArrOfZeroGoesStraightToTheWallAndTheRoundStillCounts) {
  Match<Rules> match{on("piece O 0 0 15")};

  ASSERT_TRUE(match.play({.verb = Verb::adjust, .handling = {.das = 4, .arr = 0}}));
  match.play({Verb::press, Move::right});

  EXPECT_EQ(columns_over(match, 6), "111188");
  EXPECT_TRUE(match.outcome().counts);
}

TEST(Keys, IdleAndImpossibleActionsAreRefused) {
  Match<Rules> match;
  match.play({Verb::press, Move::left});

  EXPECT_FALSE(match.play({Verb::press, Move::left}));
  EXPECT_FALSE(match.play({Verb::release, Move::right}));
  for (const Handling handling : {Handling{}, {0, 2}, {21, 2}, {10, -1}, {10, 7}}) {
    EXPECT_FALSE(match.play({.verb = Verb::adjust, .handling = handling}));
  }
}

TEST(Keys, TheNewerDirectionWinsUntilItIsLetGo) {
  Match<Rules> match{on("piece O 0 4 15")};
  match.play({.verb = Verb::adjust, .handling = {.das = 2, .arr = 1}});

  match.play({Verb::press, Move::right});
  EXPECT_EQ(columns_over(match, 3), "556");
  match.play({Verb::press, Move::left});
  EXPECT_EQ(columns_over(match, 4), "5543");
  match.play({Verb::release, Move::left});
  EXPECT_EQ(columns_over(match, 4), "3345");
}

TEST(Keys, DasStaysChargedBetweenPieces) {
  Match<Rules> match{on("next OO")};
  match.play({Verb::press, Move::right});
  match.advance(20);

  tap(match, Move::hard);

  EXPECT_EQ(columns_over(match, 5), "44556");
}

TEST(Keys, OneTickHoldsThenTurnsThenShiftsThenDrops) {
  Match<Rules> match{on("next OI")};

  for (const Move move : {Move::hard, Move::left, Move::cw, Move::hold}) tap(match, move);
  match.advance();

  EXPECT_EQ(write_rows(match.state().field), std::vector<std::string>(4, "....#....."));
}

TEST(Keys, PressesBunchedIntoOneTickAreAllPlayed) {
  Match<Rules> match{on("next OO")};

  for (const Move move : {Move::left, Move::left, Move::hard, Move::right, Move::hard}) {
    tap(match, move);
  }
  match.advance(3);

  EXPECT_THAT(write_rows(match.state().field), testing::ElementsAre("..##.##...", "..##.##..."));
}

}  // namespace
}  // namespace arcade::blocks
