#include "rules/rules.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "engine/match/match.h"
#include "engine/testing/effort.h"
#include "headless/bot.h"

namespace arcade::coin_pusher {
namespace {

using Round = Match<Rules>;
using Kind = Event::Kind;

RoundSetup seeded(uint64_t seed) { return usual_setup(Rules::info, 0, seed); }

/// A round whose table holds nothing but these.
Rules::State holding(std::initializer_list<Disc> discs) {
  Rules::State state = Round().state();
  state.table.remove_if([](const Disc&) { return true; });
  for (const Disc& disc : discs) state.table.add(disc);
  return state;
}

std::vector<Event> events_within(Round& round, int ticks, Kind kind) {
  std::vector<Event> found;
  for (int i = 0; i < ticks; ++i) {
    round.advance();
    std::ranges::copy_if(round.events(), std::back_inserter(found),
                         [&](const Event& event) { return event.kind == kind; });
  }
  return found;
}

TEST(CoinPusher, TheOpeningPileLiesStillUntilSomethingIsDropped) {
  Round round;
  const auto opening = round.state().table;

  round.advance(300);

  ASSERT_EQ(round.state().table.discs().size(), 81);
  EXPECT_EQ(opening.discs()[12].at, (Point{40_fx, 695_fx}));
  for (int i = 0; i < 81; ++i) {
    EXPECT_EQ(round.state().table.discs()[i].at, opening.discs()[i].at);
    EXPECT_TRUE(round.state().table.discs()[i].asleep);
  }
}

TEST(CoinPusher, TheChuteSweepsFromSideToSide) {
  EXPECT_EQ(chute_x(0), 40);
  EXPECT_EQ(chute_x(1), 42);
  EXPECT_EQ(chute_x(200), 440);
  EXPECT_EQ(chute_x(201), 438);
  EXPECT_EQ(chute_x(400), 40);
}

TEST(CoinPusher, ACoinFallsThenSlidesThenJoinsThePileBeforeThePusher) {
  Round round(holding({}));
  round.advance(50);
  ASSERT_TRUE(round.play({Move::drop}));

  round.advance(30);
  EXPECT_EQ(round.state().arrivals[0].y(), 510);
  round.advance(10);
  EXPECT_EQ(round.state().arrivals[0].y(), 530);
  while (!round.state().arrivals.empty()) round.advance();

  const Disc& coin = round.state().table.discs()[0];
  EXPECT_EQ(coin.at.x, 140_fx);
  EXPECT_NEAR(static_cast<float>(coin.at.y - round.state().pusher.face), 23, 3);
  EXPECT_EQ(round.state().coins_left, 99);
}

TEST(CoinPusher, ADropNeedsACoinAndTenTicksSinceTheLast) {
  Rules::State state = holding({});
  state.coins_left = 2;
  Round round(state);

  EXPECT_TRUE(round.play({Move::drop}));
  round.advance(9);
  EXPECT_FALSE(round.play({Move::drop}));
  round.advance(1);
  EXPECT_TRUE(round.play({Move::drop}));
  round.advance(10);
  EXPECT_FALSE(round.play({Move::drop}));
  EXPECT_FALSE(round.play({static_cast<Move>(3)}));
}

TEST(CoinPusher, TheTrayPaysOnceAndTheGuttersPayNothing) {
  Round round(
      holding({Piece{1}.disc_at({79_fx, 879_fx}), Piece{2}.disc_at({160_fx, 879_fx}),
               Piece{3, 25}.disc_at({300_fx, 879_fx}), Piece{4, 100}.disc_at({401_fx, 879_fx})}));

  round.play({Move::shake});
  round.advance(2);
  EXPECT_EQ(round.outcome().score, 0);
  round.advance(100);

  EXPECT_EQ(round.outcome().score, 26);
  EXPECT_EQ(round.state().coins_paid, 1);
  EXPECT_EQ(round.state().coins_lost, 1);
  EXPECT_TRUE(round.state().table.discs().empty());
}

TEST(CoinPusher, ShakeSlidesEverythingThirtyUnitsAndThenRests) {
  Round round(holding({Piece{}.disc_at({100_fx, 700_fx})}));
  round.advance(20);

  ASSERT_TRUE(round.play({Move::shake}));
  round.advance(60);

  EXPECT_EQ(round.state().table.discs()[0].at, (Point{100_fx, 730_fx}));
  round.advance(1139);
  EXPECT_LT(round.state().table.discs()[0].at.y, 732_fx);
  EXPECT_FALSE(round.play({Move::shake}));
  round.advance(1);
  EXPECT_TRUE(round.play({Move::shake}));
}

TEST(CoinPusher, ExtendGivesOneLongStrokeAtTheUsualSpeed) {
  for (const int asked_at : {10, 60}) {  // Going forward, and going back.
    Round round(holding({}));
    round.advance(asked_at);
    ASSERT_TRUE(round.play({Move::extend}));

    std::vector<int> turns;
    for (int tick = 0; tick < 1799; ++tick) {
      const Pusher before = round.state().pusher;
      round.advance();
      const Pusher after = round.state().pusher;
      ASSERT_LE(abs(after.face - before.face), Pusher::speed);
      if (before.forward == after.forward) ASSERT_EQ(abs(after.face - before.face), Pusher::speed);
      if (before.forward && !after.forward) turns.push_back((after.face.round() + 5) / 10 * 10);
    }

    EXPECT_EQ(turns[0], 720);
    EXPECT_THAT(std::span(turns).subspan(1), testing::Each(620));
    EXPECT_FALSE(round.play({Move::extend}));
    round.advance(1);
    EXPECT_TRUE(round.play({Move::extend}));
  }
}

TEST(CoinPusher, EveryTwentiethCoinBringsAPrizeFromTheSeasonsBag) {
  RoundSetup setup = seeded(5);
  setup.settings = {max_coins, 2, 3, 5, 7, 999};
  Round round(setup);

  std::vector<int> prizes;
  while (round.play({Move::drop})) {
    for (const Event& event : events_within(round, 10, Kind::dropped)) {
      EXPECT_EQ(round.state().coins_spent % 20, 1);
      prizes.push_back(event.piece.prize);
    }
  }
  prizes.push_back(events_within(round, 10, Kind::dropped).at(0).piece.prize);

  ASSERT_EQ(prizes.size(), 15);
  for (int first = 0; first < 15; first += 5) {
    EXPECT_THAT(std::span(prizes).subspan(first, 5),
                testing::UnorderedElementsAre(2, 3, 5, 7, 999));
  }
}

TEST(CoinPusher, TheBagIsShuffledButItsRichestPrizeComesEarly) {
  std::set<int> places;
  for (int seed = 0; seed < 40; ++seed) {
    const auto bag = Round(seeded(seed)).state().bag;
    places.insert(std::ranges::find(bag, 100) - bag.begin());
  }
  EXPECT_THAT(places, testing::ElementsAre(0, 1, 2));
}

/// Follows each piece through a round, from the events alone.
class Audit {
 public:
  void hear(const Round& round) {
    for (const Event& event : round.events()) {
      if (event.kind == Kind::dropped) ASSERT_EQ(event.piece.id, pieces_++);
      if (event.kind == Kind::joined) last_seen_[event.piece.id] = event.at;
      if (event.kind != Kind::paid && event.kind != Kind::lost) continue;
      ASSERT_TRUE(gone_.insert(event.piece.id).second);
      if (event.kind == Kind::paid) points_ += event.piece.points();
    }
  }

  void check(const Rules::State& state) {
    int coins = std::ranges::count(state.arrivals, 0, [](Arrival a) { return a.piece.prize; });
    for (const Disc& disc : state.table.discs()) {
      const Piece piece = Piece::of(disc);
      coins += int{piece.prize == 0};
      const int64_t move = raw_length_squared(disc.at - last_seen_[piece.id]);
      const Fixed room = disc.radius - 0.01_fx;
      if (disc.at.x < room || disc.at.x > 480_fx - room ||
          disc.at.y < state.pusher.face + room - 2_fx ||
          (state.tick > 1 && move > raw_length_squared({4.01_fx}))) {
        FAIL() << "piece " << piece.id << " escaped or was flung at tick " << state.tick;
      }
      last_seen_[piece.id] = disc.at;
    }
    ASSERT_EQ(81 + state.coins_spent, coins + state.coins_paid + state.coins_lost);
    ASSERT_EQ(pieces_, state.table.discs().size() + state.arrivals.size() + gone_.size());
    ASSERT_EQ(state.score, points_);
  }

 private:
  int pieces_ = 81;
  int points_ = 0;
  std::set<int> gone_;
  std::array<Point, max_pieces> last_seen_;
};

TEST(CoinPusher, EveryPieceIsAccountedForAndNoneEscapesOrIsFlung) {
  for (int seed = 0; seed < effort(2, 1000); ++seed) {
    SCOPED_TRACE(seed);
    Rng rng{static_cast<uint64_t>(seed)};
    RoundSetup setup = seeded(seed);
    if (seed % 4 == 1) setup.settings[0] = max_coins;
    const int patience = 1 << rng.below(7);
    Round round(setup);
    Audit audit;
    while (!round.over() && !HasFailure()) {
      for (const Move move : {Move::drop, Move::shake, Move::extend}) {
        if (rng.below(move == Move::drop ? patience : 500) == 0 && round.play({move}))
          audit.hear(round);
      }
      round.advance();
      audit.hear(round);
      audit.check(round.state());
    }
    ASSERT_EQ(round.ticks(), 7200);
  }
}

TEST(CoinPusher, AimAndTimingBeatTappingAtRandom) {
  int64_t careful = 0;
  int64_t careless = 0;
  for (int seed = 0; seed < effort(1, 50); ++seed) {
    Round aimed(seeded(seed));
    for (Bot bot(seed); !aimed.over(); aimed.advance()) {
      if (const auto action = bot.next(aimed.state())) aimed.play(*action);
    }
    Round tapped(seeded(seed));
    for (Rng rng{static_cast<uint64_t>(seed)}; !tapped.over(); tapped.advance()) {
      if (rng.below(55) == 0) tapped.play({Move::drop});
      tapped.play({Move::shake});
      tapped.play({Move::extend});
    }
    careful += aimed.outcome().score;
    careless += tapped.outcome().score;
  }
  EXPECT_GT(careful, careless * 5 / 4);
}

}  // namespace
}  // namespace arcade::coin_pusher
