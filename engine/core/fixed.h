#pragma once

#include <compare>
#include <cstdint>

namespace arcade {

/// Division that rounds down, where C++ rounds toward zero.
template <class T>
constexpr T floor_div(T a, T b) {
  return (a / b) - T{a % b != 0 && (a < 0) != (b < 0)};
}

/// The remainder of `floor_div`: in 0..b-1 for a positive b.
template <class T>
constexpr T floor_mod(T a, T b) {
  return a - (floor_div(a, b) * b);
}

/// The square root, rounded down.
constexpr uint32_t isqrt(uint64_t n) {
  uint64_t root = 0;
  for (uint64_t bit = uint64_t{1} << 62; bit != 0; bit >>= 2) {
    const uint64_t trial = root + bit;
    root >>= 1;
    if (n >= trial) {
      n -= trial;
      root += bit;
    }
  }
  return static_cast<uint32_t>(root);
}

/// A 16.16 number, for rules. It spans ±32,767, and every operation rounds down.
struct Fixed {
  static constexpr int32_t one = 1 << 16;
  int32_t raw = 0;

  static constexpr Fixed of(int32_t whole) { return {whole * one}; }
  static constexpr Fixed ratio(int64_t top, int64_t bottom) {
    return {static_cast<int32_t>(floor_div(top * one, bottom))};
  }
  constexpr int32_t floor() const { return raw >> 16; }
  constexpr int32_t round() const { return (raw + (one / 2)) >> 16; }
  /// For views only.
  constexpr explicit operator float() const { return static_cast<float>(raw) / one; }

  constexpr auto operator<=>(const Fixed&) const = default;
  constexpr Fixed operator-() const { return {-raw}; }
  constexpr Fixed operator+(Fixed b) const { return {raw + b.raw}; }
  constexpr Fixed operator-(Fixed b) const { return {raw - b.raw}; }
  constexpr Fixed operator*(Fixed b) const {
    return {static_cast<int32_t>((int64_t{raw} * b.raw) >> 16)};
  }
  constexpr Fixed operator/(Fixed b) const { return ratio(raw, b.raw); }
  constexpr Fixed operator*(int32_t n) const { return {raw * n}; }
  constexpr Fixed operator/(int32_t n) const { return {floor_div(raw, n)}; }
  constexpr Fixed& operator+=(Fixed b) { return *this = *this + b; }
  constexpr Fixed& operator-=(Fixed b) { return *this = *this - b; }
};

consteval Fixed operator""_fx(unsigned long long whole) {
  return Fixed::of(static_cast<int32_t>(whole));
}
consteval Fixed operator""_fx(long double value) {
  return {static_cast<int32_t>(value * Fixed::one * 2 + 1) / 2};
}

constexpr Fixed abs(Fixed x) { return x.raw < 0 ? -x : x; }

/// The sine of an angle in turns (1 is a full circle), within 0.002.
constexpr Fixed sin_turns(Fixed turns) {
  // Bhaskara's rational approximation of one arch.
  const int64_t along = (turns.raw & 0x7FFF) * int64_t{2};
  const int64_t arch = along * (Fixed::one - along);
  const Fixed height = Fixed::ratio(16 * arch, (int64_t{5} << 32) - (4 * arch));
  return (turns.raw & 0x8000) != 0 ? -height : height;
}
constexpr Fixed cos_turns(Fixed turns) { return sin_turns(turns + 0.25_fx); }

}  // namespace arcade
