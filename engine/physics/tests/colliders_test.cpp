#include "engine/physics/colliders.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <set>
#include <vector>

#include "engine/core/pack.h"
#include "engine/core/rng.h"

namespace arcade {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

enum class Part : uint8_t { ship, rock, coin };
using PartContact = Contact<Part>;

constexpr Fixed hair{1};
constexpr Point at(int x, int y) { return {Fixed::of(x), Fixed::of(y)}; }
constexpr Box square_at(int x, int y) { return {at(x, y), at(10, 10)}; }

std::vector<PartContact> contacts_of(auto& colliders) {
  std::vector<PartContact> contacts;
  colliders.step({{Part::ship, Part::rock}, {Part::coin, Part::ship}, {Part::rock, Part::rock}},
                 [&](const PartContact& contact) { contacts.push_back(contact); });
  return contacts;
}

TEST(Overlap, ShapesThatOnlyTouchDoNotCollide) {
  const Box box = square_at(0, 0);
  const Circle circle{at(0, 0), 2_fx};

  EXPECT_FALSE(overlap(box, square_at(10, 3)));
  EXPECT_FALSE(overlap(box, square_at(-10, -10)));
  EXPECT_FALSE(overlap(circle, Circle{at(3, 4), 3_fx}));
  EXPECT_FALSE(overlap(box, Circle{at(0, 10), 5_fx}));
  EXPECT_FALSE(overlap(box, Circle{at(8, 9), 5_fx}));

  EXPECT_TRUE(overlap(box, Box{{10_fx - hair, 3_fx}, at(10, 10)}));
  EXPECT_TRUE(overlap(circle, Circle{at(3, 4), 3_fx + hair}));
  EXPECT_TRUE(overlap(box, Circle{at(0, 10), 5_fx + hair}));
  EXPECT_TRUE(overlap(box, Circle{at(8, 9), 5_fx + hair}));
}

TEST(Overlap, AShapeInsideAnotherCollides) {
  EXPECT_TRUE(overlap(square_at(0, 0), Circle{at(1, 1), 1_fx}));
  EXPECT_TRUE(overlap(square_at(0, 0), Circle{at(1, 1), 100_fx}));
}

TEST(Overlap, TheEndsOfTheRangeDoNotOverflow) {
  EXPECT_FALSE(overlap(Circle{at(-16000, -16000), 16000_fx}, Circle{at(16000, 16000), 16000_fx}));
}

TEST(Colliders, AContactBeginsStaysAndEnds) {
  Colliders<Part, 2> colliders;
  std::vector<Touch> touches;

  for (const int x : {20, 10, 9, 0, -10, -20, 0}) {
    colliders.add(Part::rock, 7, square_at(x, 0));
    colliders.add(Part::ship, 0, square_at(0, 0));
    for (const PartContact& contact : contacts_of(colliders)) touches.push_back(contact.touch);
  }

  EXPECT_THAT(touches, ElementsAre(Touch::begin, Touch::stay, Touch::end, Touch::begin));
}

TEST(Colliders, AColliderThatIsNotAddedAgainEndsItsContacts) {
  Colliders<Part, 2> colliders;
  colliders.add(Part::ship, 0, square_at(0, 0));
  colliders.add(Part::rock, 7, square_at(0, 0));
  contacts_of(colliders);

  EXPECT_THAT(contacts_of(colliders),
              ElementsAre(PartContact{Touch::end, {Part::ship, 0}, {Part::rock, 7}}));
  EXPECT_THAT(contacts_of(colliders), IsEmpty());
}

TEST(Colliders, PairsPastTheContactCapacityAreStillReported) {
  Colliders<Part, 3, 1> colliders;
  std::vector<Touch> touches;

  for (int tick = 0; tick < 2; ++tick) {
    colliders.add(Part::ship, 0, square_at(0, 0));
    for (const int id : {1, 2}) colliders.add(Part::coin, id, square_at(0, 0));
    for (const PartContact& contact : contacts_of(colliders)) touches.push_back(contact.touch);
  }

  EXPECT_THAT(touches, ElementsAre(Touch::begin, Touch::begin, Touch::stay, Touch::begin));
}

TEST(Colliders, ContactsSurviveASaveAndCountInTheHash) {
  using Saved = Colliders<Part, 2>;
  const auto add_both = [](Saved& colliders) {
    colliders.add(Part::ship, 0, square_at(0, 0));
    colliders.add(Part::rock, 7, Circle{at(3, 3), 4_fx});
  };
  Saved colliders;
  add_both(colliders);
  contacts_of(colliders);

  Saved loaded = unpack<Saved>(pack(colliders)).value();

  EXPECT_TRUE(loaded == colliders);
  EXPECT_NE(hash_of(colliders), hash_of(Saved{}));
  add_both(loaded);
  EXPECT_EQ(contacts_of(loaded).at(0).touch, Touch::stay);
}

struct Drifter {
  PartContact::Side side;
  Shape shape;
};

/// Some are wider than all the lanes together, and whole coordinates make exact touches common.
std::vector<Drifter> scatter_drifters(Rng& rng) {
  const int extent = rng.below(2) == 0 ? 150 : 1500;
  std::vector<Drifter> drifters(rng.below(extent == 150 ? 40 : 130));
  for (int id = 0; Drifter & drifter : drifters) {
    const Point centre{Fixed::of(rng.between(-extent, extent)),
                       Fixed::of(rng.between(-extent, extent))};
    const Point size{Fixed::of(rng.below(rng.below(30) == 0 ? 2500 : 90)),
                     Fixed::of(rng.below(90))};
    drifter.side = {static_cast<Part>(rng.below(3)), id++};
    drifter.shape = rng.below(2) == 0 ? Shape(Box{centre, size}) : Circle{centre, size.y};
  }
  return drifters;
}

/// Begins and stays, in the promised order. `touching` goes from the last tick's pairs to these.
std::vector<PartContact> compare_all(const std::vector<Drifter>& drifters,
                                     std::set<std::pair<int, int>>& touching) {
  std::array<std::vector<Drifter>, 3> by_tag;
  for (Drifter drifter : drifters) {
    auto& list = by_tag[static_cast<int>(drifter.side.tag)];
    drifter.side.index = std::ssize(list);
    list.push_back(drifter);
  }
  const auto before = std::exchange(touching, {});
  std::vector<PartContact> contacts;
  for (const auto& [first, second] : {std::pair{0, 1}, {2, 0}, {1, 1}}) {
    for (const Drifter& a : by_tag[first]) {
      for (const Drifter& b : by_tag[second]) {
        if (first == second && b.side.index <= a.side.index) continue;
        if (!overlap(a.shape, b.shape)) continue;
        const std::pair<int, int> ids = std::minmax(a.side.id, b.side.id);
        touching.insert(ids);
        contacts.push_back({before.contains(ids) ? Touch::stay : Touch::begin, a.side, b.side});
      }
    }
  }
  return contacts;
}

TEST(Colliders, EveryTickAgreesWithComparingAllPairs) {
  EXPECT_TRUE(rc::check([](uint64_t seed) {
    Rng rng{seed};
    std::vector<Drifter> drifters = scatter_drifters(rng);
    Colliders<Part, 130, 1000> colliders;
    std::set<std::pair<int, int>> touching;

    for (int tick = 0; tick < 3; ++tick) {
      rng.shuffle(drifters);
      for (Drifter& drifter : drifters) {
        drifter.shape.centre.x += Fixed::of(rng.between(-20, 20));
        colliders.add(drifter.side.tag, drifter.side.id, drifter.shape);
      }
      auto ended = touching;
      const std::vector<PartContact> expected = compare_all(drifters, touching);
      std::erase_if(ended, [&](const auto& ids) { return touching.contains(ids); });

      const std::vector<PartContact> contacts = contacts_of(colliders);

      RC_ASSERT(contacts.size() == expected.size() + ended.size());
      RC_ASSERT(std::equal(expected.begin(), expected.end(), contacts.begin()));
      for (const PartContact& end : std::span(contacts).subspan(expected.size())) {
        RC_ASSERT(!end.touching() && ended.erase(std::minmax(end.a.id, end.b.id)) == 1);
      }
    }
  }));
}

}  // namespace
}  // namespace arcade
