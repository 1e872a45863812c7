#include "rules/rules.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/match/match.h"

namespace arcade::tower_defence {
namespace {

using testing::ElementsAre;
using Kind = Action::Kind;

constexpr Cell plot{2, 4};  // Beside the meadow's first stretch, which runs along row 5.
constexpr Action call_wave{Kind::call_wave};

/// The meadow in mid-wave, with nobody left to come.
State battle(std::initializer_list<Enemy> enemies, std::initializer_list<Tower> towers = {}) {
  State state{.phase = Phase::fighting, .lives = 10, .gold = 1000, .wave_number = 1};
  state.towers = towers;
  for (Enemy enemy : enemies) {
    enemy.number = static_cast<uint8_t>(state.enemies.size());
    state.enemies.push_back(enemy);
  }
  return state;
}

Enemy standing_at(int32_t distance, int32_t health = 1000) {
  return {.stunned_ticks = 30'000, .health = health, .distance = distance};
}

std::vector<int> numbers_hit(const Match<Rules>& match) {
  std::vector<int> numbers;
  for (const Event& event : match.events()) {
    if (event.kind == Event::Kind::hit) numbers.push_back(event.enemy.number);
  }
  return numbers;
}

TEST(TowerDefence, EveryRoadRunsStraightAcrossTheFieldWithoutAJump) {
  for (const Map& map : maps) {
    EXPECT_EQ(map.spot_at(0).x, 0);
    EXPECT_EQ(map.spot_at(map.road_length()).x, (field_size.x - 1) * cell_length);
    for (int32_t at = 0; at < map.road_length(); at += cell_length) {
      const Spot step = map.spot_at(at + cell_length) - map.spot_at(at);
      EXPECT_EQ(std::abs(step.x) + std::abs(step.y), cell_length);
      EXPECT_TRUE(map.on_road(map.spot_at(at) / cell_length));
    }
  }
}

TEST(TowerDefence, ATowerNeedsAFreeCellOffTheRoadAndItsPrice) {
  Match<Rules> match{battle({})};

  for (const Cell cell : {Cell{2, 5}, {9, 7}, {-1, 0}, {20, 0}, {0, 12}}) {
    EXPECT_FALSE(match.play({Kind::build, frost, cell}));
  }
  EXPECT_FALSE(match.play({Kind::build, tower_kinds, plot}));
  ASSERT_TRUE(match.play({Kind::build, sniper, plot}));
  EXPECT_FALSE(match.play({Kind::build, frost, plot}));
  EXPECT_FALSE(match.play({Kind::build, scatter, {0, 0}}));
  EXPECT_TRUE(match.play({Kind::build, frost, {0, 0}}));

  EXPECT_EQ(match.state().gold, 0);
}

TEST(TowerDefence, ATowerUpgradesTwiceAndSellsForHalfOfAllThatWasPaid) {
  Match<Rules> match{battle({})};

  ASSERT_TRUE(match.play({Kind::build, frost, plot}));
  ASSERT_TRUE(match.play({Kind::upgrade, 0, plot}));
  ASSERT_TRUE(match.play({Kind::upgrade, 0, plot}));
  EXPECT_FALSE(match.play({Kind::upgrade, 0, plot}));
  EXPECT_EQ(match.state().gold, 100);
  ASSERT_TRUE(match.play({Kind::sell, 0, plot}));
  EXPECT_FALSE(match.play({Kind::sell, 0, plot}));

  EXPECT_EQ(match.state().gold, 550);
  EXPECT_TRUE(match.state().vacant(plot));
}

TEST(TowerDefence, ATowerOfTheLastRoundCannotBeSoldInTheNext) {
  Match<Rules> last;
  ASSERT_TRUE(last.play({Kind::build, flame, plot}));
  Match<Rules> next;

  EXPECT_FALSE(next.play({Kind::sell, 0, plot}));

  EXPECT_EQ(next.state().gold, settings[0].usual);
}

TEST(TowerDefence, TowersFireAtThoseNearestTheCakeAndThenAtTheOldest) {
  Match<Rules> match{battle({standing_at(1000), standing_at(2000), standing_at(3000),
                             standing_at(2000), standing_at(20'000)},
                            {{plot, scatter}})};

  match.advance();

  EXPECT_THAT(numbers_hit(match), ElementsAre(2, 1, 3));
}

TEST(TowerDefence, RangeIncludesItsEdge) {
  // The sniper stands on the line of the first stretch, 4.5 cells from the first enemy.
  Match<Rules> edge{battle({standing_at(500)}, {{{5, 5}, sniper}})};
  Match<Rules> beyond{battle({standing_at(499)}, {{{5, 5}, sniper}})};

  edge.advance();
  beyond.advance();

  EXPECT_THAT(numbers_hit(edge), ElementsAre(0));
  EXPECT_THAT(numbers_hit(beyond), ElementsAre());
}

TEST(TowerDefence, ATowerFiresOnceInEachReload) {
  Match<Rules> match{battle({standing_at(2000)}, {{plot, rapid}})};
  const TowerStats& stats = tower_stats[rapid][0];

  match.advance(10 * stats.reload_ticks);

  EXPECT_EQ(match.state().enemies[0].health, 1000 - (10 * stats.damage));
}

TEST(TowerDefence, AKillPaysOnceAndTheNextTowerTakesTheNextEnemy) {
  Match<Rules> match{
      battle({standing_at(2000, 1), standing_at(1000)}, {{plot, rapid}, {{2, 6}, rapid}})};

  match.advance();

  EXPECT_THAT(numbers_hit(match), ElementsAre(0, 1));
  EXPECT_EQ(match.state().gold, 1000 + enemy_stats[walker].gold);
  EXPECT_EQ(match.outcome().tiebreak, 1);
}

TEST(TowerDefence, TwoSlowsHalveTheSpeedOnceAndWearOff) {
  Match<Rules> match{battle({{.health = 1000}}, {{{0, 4}, frost}, {{0, 6}, blizzard}})};
  const int32_t speed = enemy_stats[walker].speed;
  match.advance();
  ASSERT_TRUE(match.play({Kind::sell, 0, {0, 4}}));
  ASSERT_TRUE(match.play({Kind::sell, 0, {0, 6}}));

  match.advance(slow_ticks + 1);

  EXPECT_EQ(match.state().enemies[0].distance, speed + (slow_ticks * speed / 2) + speed);
}

TEST(TowerDefence, AnEscapeCostsALifeAndPaysNothingAndTheLastLifeEndsTheRound) {
  const Enemy last_step{.health = 1, .distance = maps[0].road_length() - 1};
  State state = battle({last_step, last_step, last_step}, {{{19, 2}, flame}});
  state.lives = 2;
  Match<Rules> match{state};

  match.advance();

  EXPECT_EQ(match.outcome(), (Outcome{.over = true, .score = 0, .tiebreak = 0}));
  EXPECT_EQ(match.state().gold, 1000);
  ASSERT_TRUE(match.revive());
  EXPECT_EQ(match.state().lives, 5);
  EXPECT_TRUE(match.state().enemies.empty());
}

TEST(TowerDefence, NothingHappensUntilThePlayerCallsTheFirstWave) {
  Match<Rules> match;
  const State before = match.state();

  match.advance(600);
  EXPECT_FALSE(match.play({Kind::skill, gift}));
  EXPECT_EQ(match.state(), before);
  ASSERT_TRUE(match.play(call_wave));
  EXPECT_FALSE(match.play(call_wave));
  match.advance(spawn_gap_ticks + 1);

  EXPECT_EQ(match.state().wave, before.next_wave);
  EXPECT_EQ(match.state().enemies.size(), 2);
  EXPECT_EQ(match.state().gold, before.gold);
}

TEST(TowerDefence, AClearedWaveCountsAndTheNextPaysAfterABreakOrWhenCalled) {
  State state = battle({});
  state.next_wave = {walker};
  for (const bool called : {false, true}) {
    Match<Rules> match{state};
    match.advance(break_ticks);
    EXPECT_EQ(match.outcome().score, 1);
    EXPECT_EQ(match.state().phase, Phase::resting);

    if (called) ASSERT_TRUE(match.play(call_wave));
    match.advance();

    EXPECT_EQ(match.state().enemies.size(), 1);
    EXPECT_EQ(match.state().gold, 1040);
    EXPECT_EQ(match.outcome().score, 1);
  }
}

TEST(TowerDefence, BlastHurtsEveryoneAndStunStopsThemUntilItWearsOff) {
  Match<Rules> match{battle({{.health = blast_damage}, {.health = 500}})};

  ASSERT_TRUE(match.play({Kind::skill, blast}));
  EXPECT_FALSE(match.play({Kind::skill, blast}));
  ASSERT_TRUE(match.play({Kind::skill, stun}));
  match.advance(stun_ticks + 1);

  ASSERT_EQ(match.state().enemies.size(), 1);
  EXPECT_EQ(match.state().enemies[0].health, 500 - blast_damage - 1);
  EXPECT_EQ(match.state().enemies[0].distance, enemy_stats[walker].speed);
  EXPECT_EQ(match.state().gold, 1000 - 300 - 500 + enemy_stats[walker].gold);
}

TEST(TowerDefence, GoldIsNotWastedOnAnEmptyRoad) {
  Match<Rules> match{battle({})};

  EXPECT_FALSE(match.play({Kind::skill, blast}));
  EXPECT_FALSE(match.play({Kind::skill, stun}));
}

TEST(TowerDefence, AGiftComesAgainAfterItsCooldown) {
  Match<Rules> match{battle({standing_at(0)})};

  ASSERT_TRUE(match.play({Kind::skill, gift}));
  EXPECT_THAT(match.state().gold, testing::AllOf(testing::Gt(1000), testing::Le(1100)));
  match.advance(skill_stats[gift].cooldown_ticks - 1);
  EXPECT_FALSE(match.play({Kind::skill, gift}));
  match.advance();

  EXPECT_TRUE(match.play({Kind::skill, gift}));
}

TEST(TowerDefence, AGiftDoesNotChangeTheWavesToCome) {
  Match<Rules> plain{battle({})};
  Match<Rules> gifted{battle({})};
  ASSERT_TRUE(gifted.play({Kind::skill, gift}));

  plain.advance(break_ticks + 1);
  gifted.advance(break_ticks + 1);

  EXPECT_EQ(plain.state().next_wave.size(), 12);
  EXPECT_EQ(gifted.state().next_wave, plain.state().next_wave);
}

RC_GTEST_PROP(TowerDefence, WavesGrowAndEveryFifthEndsWithAGiant, (uint64_t seed)) {
  const int number = *rc::gen::inRange(1, 400);
  Rng course{seed};
  const Lineup wave = draw_wave(number, course);
  const int giants = number % 5 == 0 ? 1 : 0;

  RC_ASSERT(wave.size() == std::min(9 + number, max_enemies - 1) + giants);
  RC_ASSERT(std::ranges::count(wave, giant) == giants);
  RC_ASSERT((wave.back() == giant) == (giants == 1));
  RC_ASSERT(*std::max_element(wave.begin(), wave.end() - giants) <= 1 + (number / 2));
  RC_ASSERT(health_percent(number + 1) >= health_percent(number));
}

int32_t gold_gained(const Event& event) {
  switch (event.kind) {
    case Event::Kind::built:
    case Event::Kind::upgraded: return -event.amount;
    case Event::Kind::skill: return event.amount - skill_stats[event.skill].price;
    case Event::Kind::hit: return 0;
    default: return event.amount;
  }
}

RC_GTEST_PROP(TowerDefence, EveryCoinAndEveryEnemyIsAccountedFor, (uint64_t seed)) {
  Rng rng{seed};
  Match<Rules> match{usual_setup(Rules::info, rng.below(3), seed)};
  const State& state = match.state();
  int32_t gold = state.gold;
  int escaped = 0;
  const auto audit = [&] {
    for (const Event& event : match.events()) {
      gold += gold_gained(event);
      escaped += event.kind == Event::Kind::escaped;
    }
  };
  for (int step = 0; step < 60 && !match.over(); ++step) {
    const Cell cell{rng.below(3), 2 + rng.below(3)};
    const auto kind = static_cast<Kind>(rng.below(5));
    if (match.play({kind, static_cast<uint8_t>(rng.below(tower_kinds)), cell})) audit();
    for (int ticks = rng.below(60); ticks > 0 && !match.over(); --ticks) {
      match.advance();
      audit();
    }
    RC_ASSERT(state.gold == gold && gold >= 0);
  }

  int entered = state.spawned;
  for (int number = 1; number < state.wave_number; ++number) entered += 9 + number;
  RC_ASSERT(entered == state.kills + escaped + state.enemies.size());
  RC_ASSERT(state.lives == 10 - escaped);
}

}  // namespace
}  // namespace arcade::tower_defence
