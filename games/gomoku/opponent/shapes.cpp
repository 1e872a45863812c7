#include "opponent/shapes.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "opponent/weights.h"

namespace arcade::gomoku {
namespace {

uint8_t read_arm(unsigned points, bool nearest_last, Stone side) {
  unsigned arm = 0;
  int length = 0;
  for (; length < 5; ++length) {
    const auto stone =
        static_cast<Stone>((points >> (2 * (nearest_last ? 4 - length : length))) & 3);
    if (stone == side) {
      arm |= 1 << length;
    } else if (stone != Stone::none) {
      break;
    }
  }
  return arm | (1 << length);
}

int arm_length(unsigned arm) { return std::bit_width(arm) - 1; }
int arm_run(unsigned arm) { return std::min(std::countr_one(arm), arm_length(arm)); }

/// How many there are of each shape.
class Census {
 public:
  void add(Shape shape) { ++counts_[static_cast<int>(shape)]; }
  int operator()(auto... shapes) const { return (counts_[static_cast<int>(shapes)] + ...); }

 private:
  std::array<uint8_t, 16> counts_{};
};

/// A line's shape, from the shapes that one more stone can give it.
Shape shape_before(const Census& next) {
  using enum Shape;
  if (next(five)) return next(five) > 1 ? open_four : four;
  if (next(open_four)) return next(open_four) > 1 ? wide_three : open_three;
  if (next(four)) return three;
  if (next(open_three, wide_three)) return next(wide_three) > 1 ? wide_two : open_two;
  if (next(three)) return two;
  if (next(open_two, wide_two)) return open_one;
  return next(two) ? one : dead;
}

Threat threat_of(Crossing crossing, bool has_fouls) {
  Census lines;
  for (int direction = 0; direction < 4; ++direction) lines.add(shape_along(crossing, direction));
  const int fours = lines(Shape::four, Shape::open_four);
  const int threes = lines(Shape::open_three, Shape::wide_three);
  if (lines(Shape::five)) return Threat::five;
  if (lines(Shape::foul) || (has_fouls && (fours > 1 || threes > 1))) return Threat::foul;
  if (lines(Shape::open_four) || fours > 1) return Threat::open_four;
  if (fours && threes) return Threat::four_three;
  if (fours) return lines(Shape::three) ? Threat::four_and_more : Threat::four;
  if (threes) return threes > 1 ? Threat::double_three : Threat::three;
  return Threat::none;
}

std::vector<Appraisal> appraise_all(bool has_fouls) {
  constexpr Crossing last = static_cast<int>(Shape::foul) * 0x1111;
  std::vector<Appraisal> all(last + 1);
  for (Crossing crossing = 0; crossing <= last; ++crossing) {
    Appraisal& sum = all[crossing];
    // The order of the lines does not matter, so most entries copy an earlier one.
    const auto swapped = [&](int shift) {
      const int difference = ((crossing >> shift) ^ (crossing >> (shift + 4))) & 15;
      return crossing ^ ((difference * 0x11) << shift);
    };
    if (const int twin = std::min({swapped(0), swapped(4), swapped(8)}); twin < crossing) {
      sum = all[twin];
      continue;
    }
    if (shape_along(crossing, 0) > Shape::foul) continue;
    sum.threat = threat_of(crossing, has_fouls);
    for (const int feature : features_of(crossing, sum.threat)) {
      sum.moving += weights::moving[feature];
      sum.waiting += weights::waiting[feature];
      sum.attack += weights::attack[feature];
      sum.defence += weights::defence[feature];
    }
  }
  return all;
}

const Appraisal* appraisals(bool has_fouls) {
  if (has_fouls) {
    static const auto with_fouls = appraise_all(true);
    return with_fouls.data();
  }
  static const auto plain = appraise_all(false);
  return plain.data();
}

}  // namespace

InplaceVector<uint8_t, 11> features_of(Crossing crossing, Threat threat) {
  InplaceVector<uint8_t, 11> features;
  if (threat != Threat::none) features.push_back(static_cast<uint8_t>(threat));
  if (threat == Threat::foul || threat == Threat::five) return features;
  // A point far from every stone is worth nothing, so the board's size does not sway a score.
  constexpr int least = static_cast<int>(Shape::two);
  for (int i = 0; i < 4; ++i) {
    const int shape = static_cast<int>(shape_along(crossing, i));
    if (shape >= least) features.push_back(threat_count + shape);
    for (int j = 0; j < i; ++j) {
      const auto [low, high] = std::minmax({shape, static_cast<int>(shape_along(crossing, j))});
      if (high < least) continue;
      features.push_back(threat_count + weighed_shapes + (high * (high + 1) / 2) + low);
    }
  }
  return features;
}

const ShapeBook& ShapeBook::of(Variant variant, Stone side) {
  static const auto books = [] {
    std::vector<ShapeBook> all;
    for (const Variant each : {Variant::freestyle, Variant::standard, Variant::renju}) {
      for (const Stone colour : {Stone::black, Stone::white}) all.push_back({each, colour});
    }
    return all;
  }();
  return books[(2 * static_cast<int>(variant)) + index_of(side)];
}

ShapeBook::ShapeBook(Variant variant, Stone side)
    : appraisals_(appraisals(has_forbidden_points(variant, side))) {
  for (unsigned points = 0; points < 1024; ++points) {
    arms_[0][points] = read_arm(points, true, side);
    arms_[1][points] = read_arm(points, false, side);
  }
  // One more stone makes an arm a greater number, so its shape is already known.
  for (unsigned left = 63; left > 0; --left) {
    for (unsigned right = 63; right > 0; --right) {
      shapes_[left][right] = classify(left, right, variant, side);
    }
  }
}

Shape ShapeBook::classify(unsigned left, unsigned right, Variant variant, Stone side) const {
  const bool has_fouls = has_forbidden_points(variant, side);
  const int run = arm_run(left) + 1 + arm_run(right);
  if (run == 5 || (run > 5 && overline_wins(variant, side))) return Shape::five;
  if (run > 5) return has_fouls ? Shape::foul : Shape::dead;

  Census next;
  for (unsigned stone = 1; stone < 16; stone *= 2) {
    if (2 * stone <= left && !(left & stone)) next.add(shapes_[left | stone][right]);
    if (2 * stone <= right && !(right & stone)) next.add(shapes_[left][right | stone]);
  }
  const Shape shape = shape_before(next);
  return has_fouls && shape == Shape::open_four && run < 4 ? Shape::foul : shape;
}

}  // namespace arcade::gomoku
