#include "rules/rules.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/match/match.h"
#include "engine/testing/effort.h"
#include "engine/testing/survive.h"
#include "headless/bot.h"

namespace arcade::doge_jump {
namespace {

/// Nothing is on the road, and nothing is due.
Rules::State empty_road(int pace = 1) {
  return {.top_pace = pace,
          .ticks = max_pace * ticks_per_pace,
          .ticks_to_rock = 10'000,
          .ticks_to_packet = 10'000};
}

/// How many ticks after a rock enters a jump may begin and clear it.
std::vector<int> take_offs(RockKind kind, int pace) {
  Rules::State state = empty_road(pace);
  state.rocks = {Rock::entering(kind)};
  std::vector<int> ticks;
  for (Match<Rules> running{state}; !running.over(); running.advance()) {
    Match<Rules> jumping{running.state()};
    jumping.play({});
    jumping.advance(jump_ticks);
    if (!jumping.over() && jumping.state().rocks[0].centre.x < dog_x)
      ticks.push_back(running.ticks());
  }
  return ticks;
}

Survival<Rules> survival(int ticks) {
  return {.ticks = ticks,
          .rest_ticks = 1,
          .urge =
              [](const Rules::State& state) {
                return !state.jumping && std::ranges::any_of(state.rocks, [&](const Rock& rock) {
                  return rock.centre.x > dog_x && rock.centre.x < dog_x + (state.speed() * 19);
                });
              },
          .situation =
              [](const Rules::State& state) {
                return hash_of(state.jump_tick, state.jumping, state.jump_again);
              }};
}

TEST(DogeJump, AJumpPeaksAtAHundredAndLastsThirtySixTicks) {
  Match<Rules> match{empty_road()};

  ASSERT_TRUE(match.play({}));

  match.advance(18);
  EXPECT_EQ(match.state().dog().centre.y, 356_fx);
  match.advance(17);
  EXPECT_GT(match.state().dog().centre.y, 256_fx);
  match.advance(1);
  EXPECT_EQ(match.state().dog().centre.y, 256_fx);
  EXPECT_FALSE(match.state().jumping);
}

TEST(DogeJump, OnlyATapInTheLastSixTicksOfAJumpIsKeptForTheLanding) {
  Match<Rules> match{empty_road()};
  match.play({});
  for (int tick = 0; tick < 30; ++tick, match.advance()) EXPECT_FALSE(match.play({})) << tick;

  EXPECT_TRUE(match.play({}));
  EXPECT_FALSE(match.play({}));

  match.advance(6 + 18);
  EXPECT_EQ(match.state().dog().centre.y, 356_fx);
  match.advance(18);
  EXPECT_FALSE(match.state().jumping);
}

TEST(DogeJump, APacketPaysOnceAndOnlyToADogThatJumps) {
  Rules::State state = empty_road();
  state.packets = {{dog_x + 60_fx, packet_entry.y}};
  Match<Rules> running{state};
  Match<Rules> jumping{state};

  jumping.play({});
  jumping.advance(100);
  running.advance(100);

  EXPECT_EQ(jumping.outcome().score, 100);
  EXPECT_EQ(running.outcome().score, 0);
}

TEST(DogeJump, APacketTouchedOnTheTickOfTheCrashCounts) {
  Rules::State state = empty_road();
  state.rocks = {{RockKind::single, {dog_x + 32_fx, running_y}}};
  state.packets = {{dog_x + 32_fx, running_y}};
  Match<Rules> match{state};

  match.advance();

  EXPECT_TRUE(match.over());
  EXPECT_EQ(match.outcome().score, 100);
}

TEST(DogeJump, EqualPointsRankByTimeSurvived) {
  const auto merit_of = [](int points, int ticks) {
    return merit(Rules::outcome({.ticks = ticks, .points = points}), Best::highest);
  };

  EXPECT_GT(merit_of(100, 501), merit_of(100, 500));
  EXPECT_GT(merit_of(200, 1), merit_of(100, Rules::info.max_ticks));
}

TEST(DogeJump, ThePaceRisesEveryFifteenSecondsUpToItsCap) {
  EXPECT_EQ((Rules::State{.ticks = 899}.speed()), Fixed::ratio(10, 3));
  EXPECT_EQ((Rules::State{.ticks = 900}.speed()), Fixed::ratio(11, 3));
  EXPECT_EQ((Rules::State{.ticks = 7200}.speed()), 6_fx);
  EXPECT_EQ((Rules::State{.ticks = 400'000}.speed()), 6_fx);
}

TEST(DogeJump, TheFirstRockIsClearedByJumpsBegun69To82TicksAfterItEnters) {
  const std::vector<int> ticks = take_offs(RockKind::single, 1);

  ASSERT_EQ(ticks.size(), 14);
  EXPECT_EQ(ticks.front(), 69);
  EXPECT_EQ(ticks.back(), 82);
}

TEST(DogeJump, EveryRockHasATakeOffWindowOfEightTicksAtEveryPace) {
  for (int kind = 0; const RockShape& shape : rock_shapes) {
    for (int pace = shape.first_pace; pace <= max_pace; ++pace) {
      const std::vector<int> ticks = take_offs(static_cast<RockKind>(kind), pace);

      ASSERT_GE(ticks.size(), 8) << "kind " << kind << ", pace " << pace;
      EXPECT_EQ(ticks.back() - ticks.front() + 1, ticks.size());
    }
    ++kind;
  }
}

// Measured at the dog, since a rise in pace shortens the time between two rocks on their way.
TEST(DogeJump, RocksArriveAtLeastAJumpAndEighteenTicksApart) {
  for (int seed = 0; seed < effort(3, 60); ++seed) {
    Random random = Random::from(seed);
    Rules::State state = Rules::start(usual_setup(Rules::info), random);
    int arrivals = 0;
    int last_arrival = 0;
    for (Events<Rules::Event> events; state.ticks < 9000; Rules::tick(state, random, events)) {
      for (const Rock& rock : state.rocks) {
        const Fixed ahead = rock.centre.x - (rock.box().size.x / 2) - dog_x;
        if (ahead <= 0_fx || ahead > state.speed()) continue;
        ASSERT_GE(state.ticks - std::exchange(last_arrival, state.ticks), jump_ticks + 18) << seed;
        ++arrivals;
      }
    }
    EXPECT_GT(arrivals, 90);
  }
}

TEST(DogeJump, EveryCourseIsPassableThroughEveryPace) {
  for (int seed = 0; seed < effort(12, 300); ++seed) {
    const auto match = survival(10 * ticks_per_pace).play(usual_setup(Rules::info, 0, seed));

    ASSERT_TRUE(match && !match->over()) << seed;
    EXPECT_EQ(match->state().pace(), max_pace);
  }
}

TEST(DogeJump, TheSearchFindsNoWayOverARockThatIsTooLongForThePace) {
  Rules::State state = empty_road(1);
  state.rocks = {Rock::entering(RockKind::ridge)};

  EXPECT_FALSE(survival(200).find(state, {}));
}

TEST(DogeJump, TenMinutesOfPlayFitTenKilobytes) {
  const auto match = survival(36'000).play(usual_setup(Rules::info));

  ASSERT_TRUE(match && !match->over());
  EXPECT_LT(match->replay().size(), 10'000);
}

TEST(DogeJump, ARevivedDogKeepsItsPointsAndHasAClearRoad) {
  Rules::State state = empty_road(max_pace);
  state.points = 300;
  state.rocks = {Rock::entering(RockKind::single)};
  state.ticks_to_rock = 56;
  Match<Rules> match{state};
  match.advance(1000);

  ASSERT_TRUE(match.revive());
  match.advance(100);

  EXPECT_FALSE(match.over());
  EXPECT_EQ(match.outcome().score, 300);
}

TEST(DogeJump, TheBotRunsWellAndThenLoses) {
  for (int seed = 0; seed < effort(4, 100); ++seed) {
    Match<Rules> match{usual_setup(Rules::info, 0, seed)};
    for (Bot bot(seed); !match.over(); match.advance()) {
      if (bot.next(match.state())) ASSERT_TRUE(match.play({}));
    }

    EXPECT_GE(match.outcome().score, 500) << seed;
    EXPECT_TRUE(match.state().crashed) << seed;
  }
}

RC_GTEST_PROP(DogeJump, NothingThatAPlayerDoesChangesTheCourse, (uint64_t seed, uint64_t taps)) {
  Match<Rules> idle{usual_setup(Rules::info, 0, seed)};
  Match<Rules> busy{usual_setup(Rules::info, 0, seed)};
  for (Rng rng{taps}; !idle.over() && !busy.over(); idle.advance(), busy.advance()) {
    if (rng.below(10) == 0) busy.play({});
  }

  RC_ASSERT(idle.state().rocks == busy.state().rocks);
  RC_ASSERT(idle.state().ticks_to_rock == busy.state().ticks_to_rock);
  RC_ASSERT(idle.state().ticks_to_packet == busy.state().ticks_to_packet);
}

}  // namespace
}  // namespace arcade::doge_jump
