#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "engine/core/grid.h"
#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "engine/core/pack.h"
#include "engine/core/rng.h"
#include "engine/headless/lines.h"

namespace arcade {
namespace {

TEST(Rng, IsSplitMix64) { EXPECT_EQ(Rng{0}.next(), 0xE220A8397B1DCDAF); }

TEST(Rng, ShufflesFromTheLastItemDown) {
  Rng picks{9};
  std::array expected{0, 1, 2, 3};
  for (int i = 3; i > 0; --i) std::swap(expected[i], expected[picks.next() % (i + 1)]);
  std::array items{0, 1, 2, 3};

  Rng{9}.shuffle(items);

  EXPECT_EQ(items, expected);
}

TEST(Fixed, RoundsDownOnBothSidesOfZero) {
  EXPECT_EQ(floor_div(-7, 2), -4);
  EXPECT_EQ(floor_mod(-7, 2), 1);
  EXPECT_EQ((-1.5_fx).floor(), -2);
  EXPECT_EQ((Fixed{-1} * 0.5_fx).raw, -1);
  EXPECT_EQ(length(Point{300_fx, -400_fx}), 500_fx);
}

RC_GTEST_PROP(Fixed, RootsAndSinesAreAsStated, (uint32_t n, int32_t turns)) {
  RC_ASSERT(isqrt(uint64_t{n} * n) == n);
  RC_ASSERT(n == 0U || isqrt((uint64_t{n} * n) - 1) == n - 1);
  RC_ASSERT(std::abs(static_cast<float>(sin_turns({turns})) - std::sin(2 * M_PI * turns / 65536)) <
            0.002);
}

RC_GTEST_PROP(Pack, GivesBackWhatItWasGiven, (int64_t wide, int32_t narrow, uint8_t small)) {
  struct Sample {
    int64_t wide;
    Cell cell;
    Grid<uint8_t, 6> grid;
    bool operator==(const Sample&) const = default;
  };
  const Sample sample{wide, {narrow, 1}, {{2, 1}, {small, 3}}};
  Sample other = sample;
  other.grid.items[1] = 4;
  Bytes bytes = pack(sample);

  RC_ASSERT(unpack<Sample>(bytes) == sample);
  RC_ASSERT(hash_of(sample) != hash_of(other));
  bytes.pop_back();
  RC_ASSERT(!unpack<Sample>(bytes));
}

RC_GTEST_PROP(Json, AnyTextAndNumberSurviveWritingAndReading,
              (const std::string& text, int32_t n)) {
  const std::string json =
      JsonWriter().field("a", std::array{text, text}).field("text", text).field("n", n).finish();

  RC_ASSERT(Json(json)["text"].text() == text);
  RC_ASSERT(Json(json)["n"].integer() == n);
  RC_ASSERT((*Json(json)["a"].begin()).text() == text);
}

RC_GTEST_PROP(Json, DamagedTextReadsAsSomethingAndEnds, (uint64_t seed)) {
  Rng rng{seed};
  std::string json = R"({"a": [1, {"b": "\u0041\n"}, []], "c": "x\"y", "d": null})";
  for (int i = 0; i < 3; ++i) json[rng.below(40)] = "{}[]\",:\\u"[rng.below(9)];
  json.resize(rng.between(0, static_cast<int>(json.size())));
  size_t size = Json(json)["c"].text().size();
  for (const Json item : Json(json)["a"]) size += item["b"].text().size();

  RC_ASSERT(size <= json.size());
}

TEST(Lines, TakeTextAsPeopleSaveIt) {
  const auto lines = read_lines("\xEF\xBB\xBF\r\nReveal\t3, 4  \r\n\r\nFLAG 1;2\rx");

  ASSERT_EQ(lines->size(), 3);
  EXPECT_THAT((*lines)[0].words, testing::ElementsAre("reveal", "3", "4"));
  EXPECT_EQ(*(*lines)[1].cell(1), (Cell{1, 2}));
  EXPECT_EQ((*lines)[1].number, 4);
}

}  // namespace
}  // namespace arcade
