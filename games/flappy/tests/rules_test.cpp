#include "rules/rules.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/match/match.h"
#include "engine/testing/effort.h"
#include "engine/testing/survive.h"
#include "headless/bot.h"

namespace arcade::flappy {
namespace {

constexpr int tap_ticks = 10;

/// In level flight at the first pace. The gap is from 134 to 254.
Rules::State gliding(Fixed y, Fixed pipe_left = first_pipe_x) {
  return {.phase = Phase::flying, .y = y, .pipes = {{.left = pipe_left}}};
}

bool crashes(const Rules::State& state) {
  Match<Rules> match{state};
  match.advance();
  return match.over();
}

Survival<Rules> survival(int ticks) {
  return {
      .ticks = ticks,
      .rest_ticks = tap_ticks,
      .urge =
          [](const Rules::State& state) {
            return state.phase == Phase::waiting ||
                   state.y + state.fall > state.next_pipe().gap_middle() + 22_fx;
          },
      .situation = [](const Rules::State& state) { return hash_of(state.y.floor(), state.fall); }};
}

TEST(Flappy, WaitsForTheFirstTap) {
  Match<Rules> match;
  const auto opening = match.state();

  match.advance(1000);
  EXPECT_EQ(match.state(), opening);
  ASSERT_TRUE(match.play({}));
  match.advance();

  EXPECT_EQ(match.state().y, opening.y - 4_fx);
  EXPECT_EQ(match.state().pipes[0].left, 398_fx);
}

TEST(Flappy, ATapSetsTheSpeedAndASecondInOneTickIsIgnored) {
  Match<Rules> match;
  match.play({});
  match.advance();

  EXPECT_TRUE(match.play({}));
  EXPECT_FALSE(match.play({}));

  EXPECT_EQ(match.state().fall, -4_fx);
}

TEST(Flappy, AFlapLiftsTheBirdAsFarAtEveryPace) {
  for (int pace = 1; pace <= max_pace; ++pace) {
    Rules::State state = gliding(200_fx);
    state.passed = 2 * (pace - 1);
    Match<Rules> match{state};

    for (match.play({}); match.state().fall < 0_fx;) match.advance();

    EXPECT_NEAR(static_cast<float>(200_fx - match.state().y), 46.3, 0.5) << pace;
  }
}

TEST(Flappy, PipesGroundAndCeilingKillButOnlyTouchingThemDoesNot) {
  constexpr Fixed hair{1};
  for (const auto& [y, pipe_left, toward] : {std::tuple{12_fx, first_pipe_x, -hair},
                                             {376_fx, first_pipe_x, hair},
                                             {146_fx, 100_fx, -hair},
                                             {242_fx, 100_fx, hair}}) {
    EXPECT_FALSE(crashes(gliding(y, pipe_left))) << y.floor();
    EXPECT_TRUE(crashes(gliding(y + toward, pipe_left))) << y.floor();
  }
  EXPECT_FALSE(crashes(gliding(100_fx, 114_fx)));
  EXPECT_TRUE(crashes(gliding(100_fx, 114_fx - hair)));
}

TEST(Flappy, APipePaysOnceWhenItsRightEdgeReaches88) {
  Match<Rules> match{gliding(194_fx, 40_fx)};

  match.advance();
  EXPECT_EQ(match.outcome().score, 0);
  match.advance();
  EXPECT_EQ(match.outcome().score, 10);
  match.advance(10);
  EXPECT_EQ(match.outcome().score, 10);
}

TEST(Flappy, TheScoreIsPointsTimesALevelThatOutgrowsThePace) {
  for (const auto [passed, score, pace] :
       {std::tuple{1, 10, 1}, {2, 40, 2}, {15, 1200, 8}, {16, 1440, 9}, {100, 51'000, 9}}) {
    const Rules::State state{.passed = passed};
    EXPECT_EQ(Rules::outcome(state).score, score);
    EXPECT_EQ(state.pace(), pace);
  }
}

TEST(Flappy, EveryCourseIsPassableAtEveryPaceWithTapsTenTicksApart) {
  for (int pace = 1; pace <= max_pace; ++pace) {
    for (int round = 0; round < effort(8, 200); ++round) {
      const uint64_t seed = (round * max_pace) + pace;
      const auto match = survival(3000).play({.seed = seed, .settings = {pace}});

      ASSERT_TRUE(match && !match->over()) << "pace " << pace << ", seed " << seed;
      EXPECT_EQ(match->state().pace(), pace);
      EXPECT_GE(match->state().passed, 28);
    }
  }
}

// Seeds seldom deal these: the steepest climbs, dives and zigzags that the limits allow.
TEST(Flappy, TheHardestCoursesArePassableAtEveryPace) {
  for (int pace = 1; pace <= max_pace; ++pace) {
    for (const auto tops : {std::array{193, 133, 74, 134, 193},
                            {74, 134, 193, 133, 74},
                            {74, 134, 74, 134, 74},
                            {193, 133, 193, 133, 193}}) {
      Rules::State state{.top_pace = pace, .phase = Phase::flying, .y = 194_fx, .passed = 100};
      for (const int top : tops) {
        state.pipes.push_back({first_pipe_x + (pipe_spacing * state.pipes.size()), top});
      }

      const int ticks = (1200_fx / state.flight().scroll).round();
      EXPECT_TRUE(survival(ticks).find(state, {})) << "pace " << pace << ", from " << tops[0];
    }
  }
}

TEST(Flappy, TheSearchFindsNoWayUpToAGapThatIsOutOfReach) {
  EXPECT_FALSE(survival(60).find(gliding(370_fx, 160_fx), {}));
}

TEST(Flappy, TenMinutesOfPlayFitTenKilobytes) {
  const auto match = survival(36'000).play(usual_setup(Rules::info));

  ASSERT_TRUE(match && !match->over());
  EXPECT_LT(match->replay().size(), 10'000);
}

TEST(Flappy, ARevivedBirdWaitsWellBeforeThePipeThatItHit) {
  Rules::State state = gliding(100_fx, 110_fx);
  state.passed = 5;
  Match<Rules> match{state};
  match.advance();

  ASSERT_TRUE(match.revive());
  match.advance(1000);

  EXPECT_EQ(match.state().pipes[0].left, first_pipe_x);
  EXPECT_EQ(match.state().y, 194_fx);
  EXPECT_EQ(match.outcome(), (Outcome{.score = 150}));
}

TEST(Flappy, TheBotFliesWellAndThenLoses) {
  for (int seed = 0; seed < effort(5, 300); ++seed) {
    Match<Rules> match{usual_setup(Rules::info, 0, seed)};
    for (Bot bot(seed); !match.over(); match.advance()) {
      if (bot.next(match.state())) ASSERT_TRUE(match.play({}));
    }

    EXPECT_GE(match.state().passed, 10) << seed;
    EXPECT_EQ(match.state().phase, Phase::crashed) << seed;
  }
}

RC_GTEST_PROP(Flappy, GapsStayInTheirRangeAndNearTheOneBefore, (uint64_t seed)) {
  Match<Rules> match{usual_setup(Rules::info, 0, seed)};
  for (Bot bot(seed); match.ticks() < 400; match.advance()) {
    if (bot.next(match.state())) match.play({});
    RC_ASSERT(!match.over());
  }

  const auto& pipes = match.state().pipes;
  RC_ASSERT(pipes.size() >= 5);
  for (int i = 1; i < pipes.size(); ++i) {
    RC_ASSERT(pipes[i].left - pipes[i - 1].left == pipe_spacing);
    RC_ASSERT(std::abs(pipes[i].gap_top - pipes[i - 1].gap_top) <= 60);
    RC_ASSERT(pipes[i].gap_top >= 74 && pipes[i].gap_top <= 193);
  }
}

}  // namespace
}  // namespace arcade::flappy
