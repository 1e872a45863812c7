// The checks that every game inherits. The build links this file into each game's tests,
// which run in the game's folder.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "engine/core/rng.h"
#include "engine/headless/game.h"
#include "engine/match/playback.h"
#include "engine/testing/effort.h"

namespace arcade {
namespace {

const Game& game() { return *all_games().front(); }

std::vector<RoundSetup> setups(int seeds_per_mode) {
  std::vector<RoundSetup> all;
  for (int mode = 0; mode < std::ssize(game().info().modes); ++mode) {
    for (int seed = 1; seed <= seeds_per_mode; ++seed) {
      all.push_back(usual_setup(game().info(), mode, (mode * 1000) + seed));
    }
  }
  return all;
}

void bot_step(const AnyBot& bot, AnyMatch& match) {
  if (const auto input = bot(match)) match.play_input(*input);
  match.advance();
}

/// Mostly near the legal range, where mistakes hide, and sometimes at an integer's ends.
Input random_input(Rng& rng) {
  static constexpr std::array extremes{INT32_MIN, -32768, -129, 127, 255, 32767, 65535, INT32_MAX};
  static constexpr std::array spans{2, 4, 8, 24, 700};
  Input input{};
  for (int i = 0; i < game().rulebook.input_width; ++i) {
    const int span = spans[rng.below(spans.size())];
    input[i] = rng.below(20) == 0 ? extremes[rng.below(extremes.size())] : rng.between(-1, span);
  }
  return input;
}

void expect_replays_alike(const AnyMatch& match) {
  const Bytes file = match.replay();
  const auto again = replay_match(game().rulebook, file);
  ASSERT_TRUE(again) << again.error().detail;
  EXPECT_EQ((*again)->hash(), match.hash());
  EXPECT_EQ((*again)->outcome(), match.outcome());
  EXPECT_EQ((*again)->replay(), file);
}

TEST(Inherited, EveryModeStartsAndIsNamedInBothLanguages) {
  const GameInfo& info = game().info();
  std::vector<Phrase> phrases{info.title, info.tagline, info.how_to_play};
  for (const RoundSetup& setup : setups(1)) {
    const Mode& mode = info.modes[setup.mode];
    phrases.push_back(mode.title);
    for (const Setting& setting : mode.settings) phrases.push_back(setting.title);
    EXPECT_TRUE(game().rulebook.check(setup)) << mode.name;
    EXPECT_FALSE(game().rulebook.start(setup)->over()) << mode.name;
    EXPECT_TRUE(mode.ranking != Ranking::refereed || game().report_seen) << mode.name;
  }
  for (const Phrase& phrase : phrases) EXPECT_TRUE(*phrase.en && *phrase.zh) << phrase.en;
}

TEST(Inherited, BotRoundsEndAndReplayToTheSameState) {
  for (const RoundSetup& setup : setups(effort(1, 20))) {
    const auto match = game().rulebook.start(setup);
    play_with_bot(game(), *match);

    EXPECT_TRUE(match->over());
    EXPECT_GE(match->outcome().score, 0);
    EXPECT_EQ(match->outcome().tiebreak >> 23, 0);
    expect_replays_alike(*match);
  }
}

TEST(Inherited, RandomActionsNeverCrashAndRefusedOnesChangeNothing) {
  for (const RoundSetup& setup : setups(effort(3, 60))) {
    Rng rng{setup.seed};
    const auto match = game().rulebook.start(setup);
    for (int step = 0; step < 600 && (!match->over() || match->revive()); ++step) {
      const uint64_t before = match->hash();
      if (!match->play_input(random_input(rng))) ASSERT_EQ(match->hash(), before);
      match->advance(rng.below(4));
    }
    expect_replays_alike(*match);
  }
}

TEST(Inherited, InterleavedMatchesDoNotAffectEachOther) {
  constexpr int steps = 300;
  const auto start = [](uint64_t seed) {
    return std::pair(game().make_bot(seed),
                     game().rulebook.start(usual_setup(game().info(), 0, seed)));
  };
  const auto [alone_bot, alone] = start(1);
  for (int step = 0; step < steps && !alone->over(); ++step) bot_step(alone_bot, *alone);

  const auto [bot, match] = start(1);
  const auto [other_bot, other] = start(2);
  for (int step = 0; step < steps && !match->over(); ++step) {
    bot_step(bot, *match);
    if (!other->over()) bot_step(other_bot, *other);
  }

  EXPECT_EQ(match->hash(), alone->hash());
  EXPECT_NE(other->hash(), alone->hash());
}

TEST(Inherited, ResigningEndsTheRound) {
  const auto match = game().rulebook.start(usual_setup(game().info()));

  ASSERT_TRUE(match->resign());

  EXPECT_TRUE(match->over());
  expect_replays_alike(*match);
}

// A recording is named `<anything>.<score>.replay`, so that its result is pinned beside it.
TEST(Inherited, RecordedReplaysKeepTheirResults) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator("replays")) {
    std::ifstream in(entry.path(), std::ios::binary);
    const Bytes file(std::istreambuf_iterator<char>(in), {});
    const auto match = replay_match(game().rulebook, file);

    ASSERT_TRUE(match) << entry.path() << ": " << match.error().detail;
    EXPECT_TRUE((*match)->over()) << entry.path();
    EXPECT_EQ(str(".", (*match)->outcome().score), entry.path().stem().extension()) << entry.path();
    ++count;
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace arcade
