#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "engine/scene/sprite.h"
#include "stage_fixture.h"

namespace arcade {
namespace {

class Render : public OnStage {};

TEST_F(Render, AnUnchangedFrameNeverReachesTheHostAndAChangeRepaintsOnlyItsPlace) {
  Node& moving = scene.add<Sprite>(Picture{{10, 10}}, Vec{50, 50});
  scene.add<Sprite>(Picture{{10, 10}}, Vec{300, 500});
  frame();
  frame();
  EXPECT_EQ(fake_host().frames, 1);

  moving.position.x += 5;
  frame();

  EXPECT_THAT(fake_host().dirty, testing::ElementsAre(PixelBox{44, 44, 62, 57}));
}

RC_GTEST_PROP(DirtyRects, CoverEveryPixelThatChanges, (uint64_t seed)) {
  constexpr int side = 400;
  Rng rng{seed};
  const auto random_box = [&] {
    const Cell at{rng.below(side), rng.below(side)};
    return std::pair(Rect{static_cast<float>(at.x), static_cast<float>(at.y), 30, 30},
                     rgb(rng.below(3)));
  };
  std::vector<std::pair<Rect, Colour>> boxes(30);
  std::ranges::generate(boxes, random_box);
  const auto pixel = [](const auto& all, Vec at) {
    Colour top;
    for (const auto& [rect, colour] : all) top = rect.contains(at) ? colour : top;
    return top;
  };
  DrawList list;
  TextAtlas atlas;
  DirtyRects dirty;
  const auto compare = [&] {
    list.clear({0, 0, 2 * side, 2 * side});
    for (const auto& [rect, colour] : boxes) Painter(list, atlas, 1, {}).fill(rect, colour);
    return dirty.compare(list);
  };
  compare();
  const auto before = boxes;

  boxes.erase(boxes.begin() + rng.below(30));
  boxes.insert(boxes.begin() + rng.below(29), random_box());
  std::swap(boxes[rng.below(15)], boxes[15]);
  const auto repainted = compare();

  for (const auto& [rect, colour] : before) {
    for (const Vec at : {rect.at(0, 0), rect.centre(), rect.at(0.99F, 0.99F)}) {
      const PixelBox spot{static_cast<int>(at.x), static_cast<int>(at.y),
                          static_cast<int>(at.x) + 1, static_cast<int>(at.y) + 1};
      const bool covered =
          std::ranges::any_of(repainted, [&](PixelBox box) { return !(box & spot).empty(); });
      RC_ASSERT(covered || pixel(before, at) == pixel(boxes, at));
    }
  }
}

TEST_F(Render, AChangingScoreDrawsEachDigitOnlyOnce) {
  int score = 0;
  scene.add<Drawing>(
      [&score](Painter& painter) { painter.text({{"Score {}", "得分 {}"}, score}, {99, 99}, {}); });

  for (; score < 500; ++score) frame();

  EXPECT_EQ(fake_host().texts_drawn.size(), 11);
  EXPECT_EQ(fake_host().texts_drawn[0], "Score ");
}

TEST_F(Render, AFullTextAtlasIsEmptiedAndWhatIsStillShownComesBack) {
  std::string changing = "a";
  scene.add<Drawing>([&changing](Painter& painter) {
    painter.plain_text("still", {99, 99}, {});
    painter.plain_text(changing, {99, 99}, {.size = 200});
  });

  for (; changing[0] <= 'z'; ++changing[0]) {
    changing.resize(8, 'x');
    frame();
  }

  EXPECT_GT(std::ranges::count(fake_host().texts_drawn, "still"), 1);
  EXPECT_LT(std::ranges::count(fake_host().texts_drawn, "still"), 10);
}

TEST(Words, NumbersAndTimesFillTheirPlacesInEitherLanguage) {
  const auto say = [](const Words& words, Language language = Language::en) {
    Words::Buffer buffer;
    return std::string(words.in(language, buffer));
  };

  EXPECT_EQ(say({{"Level {}", "第 {} 关"}, 12}, Language::zh), "第 12 关");
  EXPECT_EQ(say({"{} {t} {c}", INT32_MIN, 5007, 5007}), "-2147483648 5.007 0:05");
  EXPECT_EQ(say({"{t}", 62'345}), "1:02.345");
}

TEST(Plane, TheQuickSineStaysWithinItsBound) {
  for (int i = -4000; i < 4000; ++i) ASSERT_NEAR(sine(i / 100.F), std::sin(i / 100.), 2e-4);
}

}  // namespace
}  // namespace arcade
