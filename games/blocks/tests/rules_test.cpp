#include "rules/rules.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/testing/effort.h"
#include "headless/bot.h"
#include "play.h"

namespace arcade::blocks {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

int64_t score_after(std::string position, std::string moves) {
  Match<Rules> match{on(std::move(position))};
  EXPECT_EQ(steps(match, std::move(moves)), 0);
  return match.outcome().score;
}

TEST(Pieces, ANewPieceDropsOneRowIfItCan) {
  EXPECT_THAT(on("next I").falling.piece.cells(),
              ElementsAre(Cell{3, 19}, Cell{4, 19}, Cell{5, 19}, Cell{6, 19}));
  EXPECT_EQ(on("next O").falling.piece.corner, (Cell{4, 19}));
  EXPECT_EQ(on("next T/" + repeat("....#...../", 20)).falling.piece.corner, (Cell{3, 19}));
}

TEST(Pieces, EveryTurnTriesTheOffsetsOfTheSuperRotationSystem) {
  const auto offsets = [](Kind kind, Turn turn) {
    std::vector<std::string> by_facing(4);
    for (uint8_t facing = 0; facing < 4; ++facing) {
      for (const Cell c : Piece{kind, facing}.kicks(turn)) {
        by_facing[facing] += str("(", c.x, ",", c.y, ")");
      }
    }
    return by_facing;
  };

  EXPECT_THAT(offsets(Kind::s, Turn::clockwise),
              ElementsAre("(0,0)(-1,0)(-1,1)(0,-2)(-1,-2)", "(0,0)(1,0)(1,-1)(0,2)(1,2)",
                          "(0,0)(1,0)(1,1)(0,-2)(1,-2)", "(0,0)(-1,0)(-1,-1)(0,2)(-1,2)"));
  EXPECT_THAT(offsets(Kind::s, Turn::anticlockwise),
              ElementsAre("(0,0)(1,0)(1,1)(0,-2)(1,-2)", "(0,0)(1,0)(1,-1)(0,2)(1,2)",
                          "(0,0)(-1,0)(-1,1)(0,-2)(-1,-2)", "(0,0)(-1,0)(-1,-1)(0,2)(-1,2)"));
  EXPECT_THAT(offsets(Kind::i, Turn::clockwise),
              ElementsAre("(0,0)(-2,0)(1,0)(-2,-1)(1,2)", "(0,0)(-1,0)(2,0)(-1,2)(2,-1)",
                          "(0,0)(2,0)(-1,0)(2,1)(-1,-2)", "(0,0)(1,0)(-2,0)(1,-2)(-2,1)"));
  EXPECT_THAT(offsets(Kind::i, Turn::anticlockwise),
              ElementsAre("(0,0)(-1,0)(2,0)(-1,2)(2,-1)", "(0,0)(2,0)(-1,0)(2,1)(-1,-2)",
                          "(0,0)(1,0)(-2,0)(1,-2)(-2,1)", "(0,0)(-2,0)(1,0)(-2,-1)(1,2)"));
}

TEST(Pieces, ATurnKicksOffTheWallOrDoesNothing) {
  Match<Rules> at_wall{on("piece T R -1 5")};
  Match<Rules> in_shaft{on("piece I R -2 0/" + repeat(".#########/", 8))};

  EXPECT_EQ(steps(at_wall, "cw"), 0);
  EXPECT_EQ(steps(in_shaft, "cw ccw left right soft"), 5);

  EXPECT_EQ(piece_of(at_wall), (Piece{Kind::t, 2, {0, 5}}));
}

TEST(Pieces, TheONeverMoves) {
  Match<Rules> match{on("piece O 0 0 0")};

  steps(match, "cw cw ccw");

  EXPECT_THAT(piece_of(match).cells(),
              UnorderedElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}));
}

TEST(Pieces, HoldTakesTheNextThenSwapsAndWorksOncePerLock) {
  Match<Rules> match{on("piece T R 0 5/next IOS")};

  EXPECT_EQ(steps(match, "hold hold"), 1);
  EXPECT_EQ(piece_of(match).kind, Kind::i);
  EXPECT_EQ(steps(match, "hard hold"), 0);

  EXPECT_EQ(piece_of(match), (Piece{Kind::t, 0, {3, 18}}));
  EXPECT_EQ(match.state().held, Kind::o);
  EXPECT_EQ(match.state().queue[0], Kind::s);
}

RC_GTEST_PROP(Pieces, AreDealtInBagsShuffledFromTheSeed, (uint64_t seed)) {
  Rules::State state = Match<Rules>(usual_setup(Rules::info, 0, seed)).state();
  Random unused;
  Events<Event> events;
  Rng rng{seed};

  for (int bags = 0; bags < 4; ++bags) {
    auto bag = all_pieces;
    rng.shuffle(bag);
    for (const Kind kind : bag) {
      RC_ASSERT(state.falling.piece.kind == kind);
      RC_ASSERT(state.queue.size() >= previews);
      Rules::apply(state, {Rules::Verb::step, Move::hard}, unused, events);
      state.field = {};
    }
  }
}

TEST(Scoring, DropsPayByTheRow) { EXPECT_EQ(score_after("piece O 0 0 9", "soft soft hard"), 16); }

TEST(Scoring, RowsAboveAClearMoveDownRigidly) {
  Match<Rules> match{on("piece I R -2 0/.....#..../.#########/.##.######/.#########")};

  steps(match, "hard");

  EXPECT_THAT(write_rows(match.state().field), ElementsAre("#....#....", "###.######"));
  EXPECT_EQ(match.outcome().score, 300);
}

TEST(Scoring, PointsAreThoseOfTheTable) {
  const auto row = [](Clear clear, int from, int to) {
    std::vector<int> points;
    for (clear.lines = from; clear.lines <= to; ++clear.lines) points.push_back(clear.points());
    return points;
  };

  EXPECT_THAT(row({}, 0, 4), ElementsAre(0, 100, 300, 500, 800));
  EXPECT_THAT(row({.spin = Spin::mini}, 0, 2), ElementsAre(100, 200, 400));
  EXPECT_THAT(row({.spin = Spin::full}, 0, 3), ElementsAre(400, 800, 1200, 1600));
  EXPECT_THAT(row({.emptied = true}, 1, 4), ElementsAre(900, 1500, 2300, 2800));
  EXPECT_THAT(row({.spin = Spin::full, .emptied = true, .back_to_back = true}, 2, 2),
              ElementsAre(1800 + 1200));
}

TEST(Scoring, ATPointingDownBetweenBothLowerCornersIsAFullSpin) {
  EXPECT_EQ(score_after("piece T R 3 0/...#....../........../####.#####", "cw hard"), 800);
}

TEST(Scoring, OneCornerBesideThePointMakesAMini) {
  EXPECT_EQ(score_after("piece T 0 0 0/.#########", "cw hard"), 200);
}

TEST(Scoring, TheFifthOffsetMakesAMiniFull) {
  const std::string overhang = "piece T 0 1 2/##......../#........./#.########/";

  EXPECT_EQ(score_after(overhang + "#..#######/#.########", "cw hard"), 1600);
  EXPECT_EQ(score_after(overhang + "#..#######/#..#######", "cw hard"), 1200);
}

TEST(Scoring, AMovementAfterTheTurnIsNoSpin) {
  EXPECT_EQ(score_after("piece T 0 0 3/.#########", "cw left hard"), 6 + 100);
  EXPECT_EQ(score_after("piece T 2 3 0/...#....../........../####.#####", "hard"), 100);
}

TEST(Scoring, ASecondFourThatEmptiesTheFieldEarnsEveryBonus) {
  Match<Rules> match{on("piece I R -2 0/next I/" + repeat(".#########/", 8))};

  steps(match, "hard cw left left left left left hard");

  EXPECT_THAT(write_rows(match.state().field), IsEmpty());
  EXPECT_EQ(match.outcome().score, 800 + (2 * 17) + 1200 + 3200 + 50);
}

TEST(Scoring, OnlyAPlainClearBreaksBackToBackAndAnyMissBreaksACombo) {
  Streaks streaks;
  std::vector<int> points;

  for (const Clear clear : {Clear{4}, {0}, {0, Spin::full}, {1, Spin::mini}, {1}, {4}, {4}}) {
    points.push_back(streaks.extend(clear).points());
  }

  EXPECT_THAT(points, ElementsAre(800, 0, 400, 300, 100 + 50, 800 + 100, 1200 + 150));
}

TEST(Scoring, AClearIsMultipliedByTheLevelBeforeIt) {
  Rules::State state = on("piece I R -2 1/.#########");
  state.lines = 29;
  Match<Rules> match{state};

  steps(match, "hard");

  EXPECT_EQ(match.outcome().score, 2 + (3 * 100));
  EXPECT_EQ(match.state().level(), 4);
}

TEST(Ending, ANewPieceThatOverlapsTheStackEndsTheRound) {
  for (const char* move : {"hard", "hold"}) {
    Match<Rules> match{on("piece O 0 0 0/next T/" + repeat("....#...../", 21))};

    steps(match, move);

    EXPECT_TRUE(match.over()) << move;
  }
}

TEST(Ending, APieceThatLocksWhollyAboveRow19EndsTheRound) {
  for (const int height : {19, 20}) {
    Match<Rules> match{on("piece O 0 0 25/" + repeat("#........./", height))};

    steps(match, "hard");

    EXPECT_EQ(match.over(), height == 20);
  }
}

TEST(Ending, AReviveLeavesALowStackInEndlessAlone) {
  const std::string position = "piece O 0 0 25/" + repeat("#........./", 20);
  Match<Rules> endless{on(position)};
  Match<Rules> sprint{*read(position, Variant::sprint)};
  steps(endless, "hard");
  steps(sprint, "hard");

  EXPECT_TRUE(endless.revive());
  EXPECT_FALSE(sprint.revive());

  EXPECT_FALSE(endless.over());
  EXPECT_EQ(endless.state().field.height(), 8);
  EXPECT_FALSE(sprint.outcome().counts);
}

TEST(Ending, ASprintInNoTimeIsNotRanked) {
  Match<Rules> match{*read("next " + repeat("O", 100), Variant::sprint)};

  steps(match, repeat("left left left left hard left left hard hard right right hard "
                      "right right right right hard ",
                      20));

  EXPECT_EQ(match.outcome(), (Outcome{.over = true, .score = 0, .counts = false}));
  EXPECT_EQ(match.state().lines, 40);
}

void let_bot_play(Match<Rules>& match) {
  for (Bot bot(match.setup().seed); !match.over(); match.advance()) {
    if (const auto action = bot.next(match.state())) match.play(*action);
  }
}

TEST(Bot, FinishesASprintAtLevelOneForItsTime) {
  for (int seed = 0; seed < effort(2, 50); ++seed) {
    Match<Rules> match{usual_setup(Rules::info, 1, seed)};

    let_bot_play(match);

    EXPECT_EQ(match.outcome(), (Outcome{.over = true, .score = ticks_to_ms(match.ticks())}));
    EXPECT_EQ(match.state().level(), 1);
  }
}

TEST(Bot, PassesSeveralLevelsAndThenLoses) {
  for (int seed = 0; seed < effort(1, 50); ++seed) {
    Match<Rules> match{usual_setup(Rules::info, 0, seed)};

    let_bot_play(match);

    EXPECT_TRUE(match.state().topped_out);
    EXPECT_GE(match.state().level(), 6);
  }
}

RC_GTEST_PROP(Blocks, NoInputLosesACellOrLeavesAFullRowOrAnOverlap, (uint64_t seed)) {
  Rng rng{seed};
  // Three wide, so that careless play clears rows too.
  Match<Rules> match{on(repeat("###...####/", 12))};

  for (int step = 0; step < 300 && !match.over(); ++step) {
    const int64_t before = match.outcome().score;
    match.play({static_cast<Rules::Verb>(rng.below(3)), static_cast<Move>(rng.below(move_count))});
    match.advance(rng.below(3));

    const Rules::State& state = match.state();
    RC_ASSERT(match.outcome().score >= before);
    RC_ASSERT(match.over() || state.field.fits(state.falling.piece));
  }

  int filled = 0;
  for (const Row& row : match.state().field.rows) {
    RC_ASSERT(!is_full(row));
    filled += columns - std::ranges::count(row, Kind::none);
  }
  RC_ASSERT(filled == (12 * 7) + (4 * match.state().pieces) - (columns * match.state().lines));
}

}  // namespace
}  // namespace arcade::blocks
