// Beside these run the checks that every game inherits: bot rounds replay to the same state,
// random actions never crash, and the files in replays/ keep their scores.

#include "rules/rules.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/match/match.h"

namespace arcade::starter {
namespace {

/// The state after a drop this far from perfect, on a cake 100 wide.
Rules::State dropped(Fixed offset, int32_t streak = 0) {
  const Layer top{0_fx, 100_fx};
  Match<Rules> match{
      {.tower = {top}, .slider = top.moved(offset), .arrived = true, .streak = streak}};
  EXPECT_TRUE(match.play({}));
  return match.state();
}

TEST(Cake, WhatHangsOverIsCutOff) {
  const auto state = dropped(30_fx);

  EXPECT_EQ(state.top(), (Layer{30_fx, 100_fx}));
  EXPECT_EQ(state.score, 10);
}

TEST(Cake, APerfectDropLosesNothingAndScoresMore) {
  const auto state = dropped(-tolerance);

  EXPECT_EQ(state.top(), (Layer{0_fx, 100_fx}));
  EXPECT_EQ(state.score, 20);
}

TEST(Cake, TheThirdPerfectDropInARowWidensTheCake) {
  EXPECT_EQ(dropped(0_fx, 1).top().width(), 100_fx);
  EXPECT_EQ(dropped(0_fx, 2).top().width(), 110_fx);
}

TEST(Cake, AMissEndsTheRound) {
  EXPECT_FALSE(Rules::outcome(dropped(99_fx)).over);
  EXPECT_TRUE(Rules::outcome(dropped(100_fx)).over);
}

TEST(Cake, ALayerCannotBeDroppedBeforeItReachesTheCake) {
  Match<Rules> match;

  EXPECT_FALSE(match.play({}));
}

RC_GTEST_PROP(Cake, APerfectDropIsAlwaysOnOffer, (uint64_t seed)) {
  Match<Rules> match{usual_setup(Rules::info, 0, seed)};
  for (int tick = 0; tick < 4000; ++tick) {
    if (abs(match.state().offset()) <= tolerance) match.play({});
    match.advance();
  }

  RC_ASSERT(match.state().streak == match.state().height);
  RC_ASSERT(match.state().height > 60);
}

}  // namespace
}  // namespace arcade::starter
