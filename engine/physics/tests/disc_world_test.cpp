#include "engine/physics/disc_world.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <sanitizer/allocator_interface.h>

#include <cmath>
#include <set>

#include "engine/core/pack.h"
#include "engine/core/rng.h"
#include "engine/testing/effort.h"

namespace arcade {
namespace {

Point place(int x, int y) { return {Fixed::of(x), Fixed::of(y)}; }

std::vector<Point> rectangle(int left, int top, int right, int bottom) {
  return {place(left, top), place(right, top), place(right, bottom), place(left, bottom)};
}

void run_for(DiscWorld& world, int ticks) {
  for (int i = 0; i < ticks; ++i) world.step();
}

void push(DiscWorld& world, int mover, Fixed speed, int ticks) {
  for (int i = 0; i < ticks; ++i) {
    world.move(mover, {{}, speed});
    world.step();
  }
}

float deepest_overlap(const DiscWorld& world) {
  Fixed deepest;
  for (const Disc& a : world.discs()) {
    for (const Disc& b : std::span(world.discs().data(), &a)) {
      deepest = std::max(deepest, a.radius + b.radius - length(a.at - b.at));
    }
  }
  return static_cast<float>(deepest);
}

bool all_asleep(const DiscWorld& world) {
  return std::ranges::all_of(world.discs(), &Disc::asleep);
}

bool encloses(const std::vector<Point>& outline, Point point) {
  const Vec p = to_vec(point);
  bool inside = false;
  for (size_t i = 0; i < outline.size(); ++i) {
    const Vec a = to_vec(outline[i]);
    const Vec b = to_vec(outline[(i + 1) % outline.size()]);
    if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + ((p.y - a.y) * (b.x - a.x) / (b.y - a.y))) {
      inside = !inside;
    }
  }
  return inside;
}

/// Forty discs of three sizes in a closed box, below a piston (mover 0) whose face is at y = 0.
DiscWorld press(uint64_t seed) {
  DiscWorld world(40);
  world.add_wall(rectangle(0, -100, 250, 410));
  world.add_mover(rectangle(-50, -50, 300, 0));
  Rng rng{seed};
  for (int i = 0; i < 40; ++i) {
    const int radius = 16 + (4 * rng.below(3));
    const int aside = rng.between(radius - 25, 25 - radius);
    world.add({.at = place(25 + (i % 5 * 50) + aside, 25 + (i / 5 * 50)),
               .radius = Fixed::of(radius),
               .mass = radius * radius / 16});
  }
  return world;
}

TEST(DiscWorld, ADiscSlowsByTheDampingAndFallsAsleep) {
  DiscWorld world(1, {.damping = 0.25_fx});
  world.add({.velocity = place(2, -2), .radius = 20_fx});

  world.step();
  EXPECT_EQ(world.discs()[0].at, place(2, -2));
  EXPECT_EQ(world.discs()[0].velocity, (Point{1.5_fx, -1.5_fx}));

  run_for(world, 60);
  EXPECT_TRUE(all_asleep(world));
  EXPECT_NEAR(static_cast<float>(world.discs()[0].at.x), 8, 0.02);
  EXPECT_EQ(world.discs()[0].at.y, -world.discs()[0].at.x);
}

TEST(DiscWorld, ACollisionKeepsMomentumAndDoesNotBounce) {
  DiscWorld world(2, {.damping = {}});
  world.add({.velocity = place(4, 0), .radius = 30_fx, .mass = 3});
  world.add({.at = place(70, 0), .radius = 20_fx, .mass = 1});

  run_for(world, 20);

  for (const Disc& disc : world.discs()) EXPECT_NEAR(static_cast<float>(disc.velocity.x), 3, 0.05);
  EXPECT_LT(deepest_overlap(world), 0.05);
}

TEST(DiscWorld, AWallStopsADiscDeadAndLetsItSlideAlong) {
  DiscWorld world(1, {.damping = {}});
  world.add_wall(rectangle(-1000, -1000, 50, 1000));
  world.add({.velocity = place(3, 1), .radius = 20_fx});

  run_for(world, 30);

  EXPECT_EQ(world.discs()[0].at, place(30, 30));
  EXPECT_EQ(world.discs()[0].velocity, place(0, 1));
}

TEST(DiscWorld, ADiscGoesRoundTheTipOfAThinSpike) {
  DiscWorld world(1);
  world.add_wall(std::array{place(0, 60), place(2, 200), place(-2, 200)});
  world.add({.at = place(5, 0), .radius = 20_fx});

  for (int tick = 0; tick < 80; ++tick) {
    world.discs()[0].velocity.y = 2_fx;
    world.step();
    ASSERT_GT(length(world.discs()[0].at - place(0, 60)), 19.9_fx);
  }

  EXPECT_GT(world.discs()[0].at.y, 100_fx);
  EXPECT_GT(world.discs()[0].at.x, 20_fx);
}

TEST(DiscWorld, AMoverWakesAndPushesAWholeRowAndLeavesOthersAsleep) {
  DiscWorld world(11, {.damping = 0.3_fx});
  const int mover = world.add_mover(rectangle(-50, -60, 50, -10));
  for (int i = 0; i < 10; ++i) world.add({.at = place(0, 20 + (40 * i)), .radius = 20_fx});
  world.add({.at = place(300, 0), .radius = 20_fx});
  run_for(world, 10);
  ASSERT_TRUE(all_asleep(world));

  push(world, mover, 1_fx, 60);

  EXPECT_NEAR(static_cast<float>(world.discs()[9].at.y), 380 + 50, 0.5);
  EXPECT_TRUE(world.discs()[10].asleep);

  push(world, mover, -1_fx, 60);

  EXPECT_GE(world.discs()[0].at.y, 69.9_fx);
  EXPECT_TRUE(all_asleep(world));
}

TEST(DiscWorld, DiscsAddedOnOneSpotMakeRoomWithoutFlying) {
  DiscWorld world(7);
  for (int i = 0; i < 7; ++i) {
    world.add({.radius = 20_fx});
    run_for(world, 3);
  }

  run_for(world, 200);

  EXPECT_LT(deepest_overlap(world), 0.2);
  for (const Disc& disc : world.discs()) EXPECT_LT(length(disc.at), 110_fx);
  EXPECT_TRUE(all_asleep(world));
}

TEST(DiscWorld, MoreOverlapsThanTheListsHoldStillComeApart) {
  DiscWorld world(40);
  for (int i = 0; i < 40; ++i) world.add({.radius = 20_fx});

  run_for(world, 300);

  EXPECT_LT(deepest_overlap(world), 0.2);
}

TEST(DiscWorld, ACrushedPileDoesNotLeakJitterOrBurst) {
  for (int seed = 0; seed < effort(12, 600); ++seed) {
    SCOPED_TRACE(seed);
    DiscWorld world = press(seed);
    // Until the discs' area is about that of the space left to them.
    push(world, 0, 2_fx, 100);
    run_for(world, 300);

    EXPECT_GT(deepest_overlap(world), 1);
    EXPECT_TRUE(all_asleep(world));
    for (const Disc& disc : world.discs()) {
      const Fixed room = disc.radius - 0.1_fx;
      ASSERT_TRUE(disc.at.x >= room && disc.at.x <= 250_fx - room);
      ASSERT_TRUE(disc.at.y >= 200_fx + room && disc.at.y <= 410_fx - room);
    }

    push(world, 0, -4_fx, 50);
    run_for(world, 100);

    EXPECT_LT(deepest_overlap(world), 0.3);
    for (const Disc& disc : world.discs()) EXPECT_GT(disc.at.y, 100_fx);
  }
}

RC_GTEST_PROP(DiscWorld, NoDiscLeavesAJaggedRoomOrPassesTopSpeed, (uint64_t seed)) {
  Rng rng{seed};
  std::vector<Point> star;
  for (int i = 0; i < 12; ++i) {
    const Fixed turns = Fixed::ratio(seed % 2 == 0 ? i : -i, 12);
    star.push_back(Point{cos_turns(turns), sin_turns(turns)} * Fixed::of(rng.between(60, 160)));
  }
  DiscWorld world(12);
  world.add_wall(star);
  for (int i = 0; i < 12; ++i) {
    const int x = rng.between(-15, 15);
    const int radius = rng.between(5, 30);
    world.add({.at = place(x, i), .radius = Fixed::of(radius), .mass = radius * radius});
  }
  world.step();

  for (int tick = 0; tick < 60; ++tick) {
    const std::vector before(world.discs().begin(), world.discs().end());
    const Fixed turns = Fixed::ratio(tick + (seed % 100), 100);
    for (Disc& disc : world.discs())
      disc.velocity = Point{cos_turns(turns), sin_turns(turns)} * 50_fx;
    world.step();
    for (int i = 0; i < 12; ++i) {
      RC_ASSERT(encloses(star, world.discs()[i].at));
      RC_ASSERT(length(world.discs()[i].at - before[i].at).raw <= (4.001_fx).raw);
    }
  }
}

RC_GTEST_PROP(DiscGrid, FindsExactlyThePairsThatComparingAllFinds, (uint64_t seed)) {
  Rng rng{seed};
  const int spread = 30 << rng.below(9);
  std::vector<Disc> discs(rng.below(40));
  for (Disc& disc : discs) {
    disc.at.x = {rng.between(-spread, spread) * 60'000};
    disc.at.y = {rng.between(-100, 100) * 60'000};
    disc.radius = Fixed::of(rng.between(4, 40));
  }
  std::multiset<std::pair<int, int>> expected;
  for (int b = 0; b < std::ssize(discs); ++b) {
    for (int a = 0; a < b; ++a) {
      const Fixed reach = discs[a].radius + discs[b].radius + 6_fx;
      if (length(discs[a].at - discs[b].at) < reach) expected.emplace(a, b);
    }
  }

  DiscGrid grid(40);
  grid.sort(discs, 3_fx);
  std::vector<DiscPair> pairs(1000);
  pairs.resize(grid.find_pairs(pairs));

  std::multiset<std::pair<int, int>> found;
  for (const DiscPair& pair : pairs) found.insert(std::minmax(pair.a, pair.b));
  RC_ASSERT(found == expected);
}

TEST(DiscWorld, RemovingKeepsTheOrderAndFreesThePlace) {
  DiscWorld world(3, {.damping = {}});
  for (int i = 0; i < 3; ++i) world.add({.at = place(50 * i, 0), .radius = 20_fx, .tag = i});
  run_for(world, 10);

  world.remove_if([](const Disc& disc) { return disc.tag == 1; });
  world.discs()[0].velocity = place(2, 0);
  run_for(world, 25);

  ASSERT_EQ(world.discs().size(), 2);
  EXPECT_EQ(world.discs()[0].at, place(50, 0));
  EXPECT_EQ(world.discs()[1].at, place(100, 0));
}

TEST(DiscWorld, ACopyGoesTheSameWayAndNeitherAllocates) {
  DiscWorld world = press(1);
  push(world, 0, 2_fx, 40);
  DiscWorld copy = world;
  static int allocations = 0;
  __sanitizer_install_malloc_and_free_hooks([](const volatile void*, size_t) { ++allocations; },
                                            [](const volatile void*) {});

  push(world, 0, 2_fx, 60);
  push(copy, 0, 2_fx, 60);

  EXPECT_EQ(allocations, 0);
  EXPECT_TRUE(copy == world);
  press(2);
  EXPECT_GT(allocations, 0) << "The hook counts nothing";
}

// If this changes, so do the outcomes of every game that uses the solver: raise their revisions.
TEST(DiscWorld, AKnownSceneEndsInAKnownState) {
  DiscWorld world = press(7);

  push(world, 0, 2_fx, 100);

  EXPECT_EQ(hash_of(world), 711794396021747566U);
}

}  // namespace
}  // namespace arcade
