#pragma once

#include <cstdint>

#include "engine/core/fixed.h"

namespace arcade {

template <class T>
struct Vec2 {
  T x{};
  T y{};

  constexpr bool operator==(const Vec2&) const = default;
  constexpr Vec2 operator-() const { return {-x, -y}; }
  constexpr Vec2 operator+(Vec2 b) const { return {x + b.x, y + b.y}; }
  constexpr Vec2 operator-(Vec2 b) const { return {x - b.x, y - b.y}; }
  constexpr Vec2 operator*(T k) const { return {x * k, y * k}; }
  constexpr Vec2 operator/(T k) const { return {x / k, y / k}; }
  constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
  constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
};

using Cell = Vec2<int32_t>;  ///< A square of a grid.
using Point = Vec2<Fixed>;   ///< A place in the rules' world.
using Vec = Vec2<float>;     ///< A place in a picture. Never in rules.

template <class T>
constexpr Vec to_vec(Vec2<T> v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

/// The squared length in raw units, which a `Fixed` could not hold.
constexpr int64_t raw_length_squared(Point p) {
  return (int64_t{p.x.raw} * p.x.raw) + (int64_t{p.y.raw} * p.y.raw);
}
constexpr Fixed length(Point p) { return {static_cast<int32_t>(isqrt(raw_length_squared(p)))}; }

}  // namespace arcade
