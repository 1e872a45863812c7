#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/match/match.h"
#include "engine/match/playback.h"
#include "engine/match/tick_clock.h"

namespace arcade {
namespace {

constexpr std::array<Mode, 1> rowing_modes{{{.name = "a"}}};

/// A boat that goes as fast as it is told, to a finish line.
struct Rowing {
  static constexpr GameInfo info{
      .id = "row", .revision = 2, .modes = rowing_modes, .max_ticks = 5000};
  struct State {
    int32_t speed = 0;
    int32_t distance = 0;
  };
  struct Action {
    uint8_t speed;
  };
  struct Event {};

  static State start(const RoundSetup& /*setup*/, Random& /*random*/) { return {}; }
  static bool apply(State& state, Action action, Random& /*random*/, Events<Event>& /*events*/) {
    return action.speed <= 9 && std::exchange(state.speed, action.speed) != action.speed;
  }
  static void tick(State& state, Random& /*random*/, Events<Event>& /*events*/) {
    state.distance += state.speed;
  }
  static Outcome outcome(const State& state) { return {state.distance >= 1000, state.distance}; }
};

std::string_view fault_of(ByteSpan file) {
  return replay_match(rulebook_of<Rowing>, file).error().code;
}

Bytes forged(std::vector<Record> records, const ReplayHeader& header = {"row", "a", 2, 0, {}, 1}) {
  ReplayWriter writer(header);
  for (size_t i = 0; i + 1 < records.size(); ++i) writer.write(records[i]);
  return writer.file(records.back());
}

// The example of docs/formats.md. Stored replays depend on these bytes never changing.
TEST(Replay, HasTheDocumentedBytes) {
  Match<Rowing> match{usual_setup(Rowing::info, 0, 0x0102)};
  match.advance(2);
  match.play({3});
  match.advance(1);
  match.resign();

  EXPECT_EQ(to_hex(match.replay()), "50415201000000000000010223937bba617443d2f06b24444d");
}

TEST(Replay, EachKindOfForgeryHasItsOwnCode) {
  using Kind = Record::Kind;

  EXPECT_EQ(fault_of(forged({{Kind::action, 5, {10}}, {Kind::end, 5}})), "illegal_action");
  EXPECT_EQ(fault_of(forged({{Kind::action, 5, {259}}, {Kind::end, 5}})), "illegal_action");
  EXPECT_EQ(fault_of(forged({{Kind::action, 0, {9}}, {Kind::end, 400}})), "illegal_action");
  EXPECT_EQ(fault_of(forged({{Kind::revive, 0}, {Kind::end, 0}})), "illegal_action");
  EXPECT_EQ(fault_of(forged({{Kind::end, 5001}})), "replay_too_long");
  EXPECT_EQ(fault_of(forged({{}}, {"row", "a", 1, 0, {}, 1})), "stale_revision");
  EXPECT_EQ(fault_of(forged({{}}, {"sail", "a", 2, 0, {}, 1})), "wrong_game");
  EXPECT_EQ(fault_of(forged({{}}, {"row", "b", 2, 0, {}, 1})), "unknown_mode");
  EXPECT_EQ(fault_of(forged({{}}, {"row", "a", 2, 0, {4}, 1})), "invalid_settings");
  EXPECT_EQ(fault_of(Bytes(max_replay_bytes + 1)), "replay_too_large");
}

RC_GTEST_PROP(Replay, AnyCutOrFlippedBitIsRefusedAndTheWholeFileIsNot, (uint64_t seed)) {
  Rng rng{seed};
  Match<Rowing> match;
  while (!match.over()) {
    match.play({static_cast<uint8_t>(rng.below(12))});
    if (rng.below(9) == 0) match.note_pause();
    match.advance(rng.below(40));
  }
  Bytes file = match.replay(1234);
  const int size = static_cast<int>(file.size());

  RC_ASSERT((*replay_match(rulebook_of<Rowing>, file))->hash() == match.hash());
  RC_ASSERT(!fault_of(ByteSpan(file).first(rng.below(size))).empty());
  const int at = rng.below(size);
  file[at] ^= 1 << rng.below(8);
  RC_ASSERT(!fault_of(file).empty());
}

TEST(TickClock, GivesSixtyTicksASecondAtAnyDisplayRate) {
  for (const int hertz : {30, 60, 120, 144}) {
    TickClock clock;
    int ticks = 0;
    for (int frame = 1; frame <= 600 * hertz; ++frame) {
      ticks += clock.pass(1000. / hertz);
      if (frame % hertz == 0) ASSERT_EQ(ticks, 60 * frame / hertz) << hertz;
    }
  }
}

TEST(TickClock, CatchesUpOnlyALittleAfterAStall) { EXPECT_EQ(TickClock().pass(5000), 6); }

}  // namespace
}  // namespace arcade
