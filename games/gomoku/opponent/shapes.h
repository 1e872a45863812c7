#pragma once

#include <array>

#include "rules/board.h"

// What a stone on an empty point would make: a `Shape` along each line, and a `Threat` in all.

namespace arcade::gomoku {

/// Each is one stone short of the next of its kind. An open shape leads to a four with two ways to
/// make five, and a wide one does so in more ways.
enum class Shape : uint8_t {
  dead,
  one,
  open_one,
  two,
  open_two,
  wide_two,
  three,
  open_three,
  wide_three,
  four,
  open_four,
  five,
  foul,  ///< Renju: an overline, or two fours on one line.
};

enum class Threat : uint8_t {
  none,
  foul,  ///< Renju: it looks forbidden, and `judge` has the last word.
  three,
  double_three,
  four,
  four_and_more,  ///< It also prepares another four.
  four_three,
  open_four,  ///< Or two fours.
  five,
};
constexpr int threat_count = static_cast<int>(Threat::five) + 1;

/// A point's four shapes, four bits each, in the order of `directions`.
using Crossing = uint16_t;

constexpr Shape shape_along(Crossing crossing, int direction) {
  return static_cast<Shape>((crossing >> (4 * direction)) & 15);
}

/// What a crossing means to its side, in 1/1024 of a unit of log odds.
struct Appraisal {
  int16_t moving = 0;   ///< Towards winning, when that side is to move.
  int16_t waiting = 0;  ///< The same when the other is.
  int16_t attack = 0;   ///< Towards being that side's best move.
  int16_t defence = 0;  ///< Towards being the other side's.
  Threat threat = Threat::none;
};

/// An appraisal is a sum of weights: one for the threat, each shape, and each pair of shapes.
constexpr int weighed_shapes = static_cast<int>(Shape::five);
constexpr int feature_count =
    threat_count + weighed_shapes + (weighed_shapes * (weighed_shapes + 1) / 2);
InplaceVector<uint8_t, 11> features_of(Crossing crossing, Threat threat);

/// The tables for one side under one variant. They never change, so all threads share them.
class ShapeBook {
 public:
  static const ShapeBook& of(Variant variant, Stone side);

  /// `window` is eleven points of a line, two bits each: a `Stone`, or 3 off the board. The
  /// middle one is taken to be this side's.
  Shape shape(uint32_t window) const {
    return shapes_[arms_[0][window & 1023]][arms_[1][(window >> 12) & 1023]];
  }
  const Appraisal& operator[](Crossing crossing) const { return appraisals_[crossing]; }

 private:
  ShapeBook(Variant variant, Stone side);
  Shape classify(unsigned left, unsigned right, Variant variant, Stone side) const;

  /// An arm is what lies on one side of a point, nearest first: a bit for each point up to the
  /// first obstacle, set for an own stone, and then a closing 1. Five points make only 63 arms.
  std::array<std::array<uint8_t, 1024>, 2> arms_;
  std::array<std::array<Shape, 64>, 64> shapes_;
  const Appraisal* appraisals_;
};

}  // namespace arcade::gomoku
