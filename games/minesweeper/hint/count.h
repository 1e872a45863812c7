#pragma once

#include <algorithm>
#include <cstdint>

namespace arcade::minesweeper {

/// A number of layouts. A 50 x 50 board can have 10^750, which no double holds. It never
/// underflows, so a count of 0 is a proof.
class Count {
 public:
  constexpr Count(double value = 0) : value_(value) {}

  constexpr explicit operator bool() const { return value_ != 0; }

  constexpr Count operator*(Count other) const {
    if (!*this || !other) return {};
    other.value_ *= value_;
    other.scale_ += scale_;
    return other.carried();
  }
  constexpr Count& operator+=(Count other) {
    const int32_t scale = std::max(scale_, other.scale_);
    value_ = at_scale(scale) + other.at_scale(scale);
    scale_ = scale;
    return *this = carried();
  }
  constexpr double share_of(Count whole) const { return at_scale(whole.scale_) / whole.value_; }

 private:
  static constexpr double unit = 0x1p256;

  constexpr Count carried() const {
    Count count = *this;
    for (; count.value_ >= unit; ++count.scale_) count.value_ /= unit;
    return count;
  }
  constexpr double at_scale(int32_t scale) const {
    double value = value_;
    for (int32_t at = scale_; at < scale; ++at) value /= unit;
    for (int32_t at = scale_; at > scale; --at) value *= unit;
    return value;
  }

  double value_;
  int32_t scale_ = 0;  ///< The count is `value_` times `unit` to this power.
};

}  // namespace arcade::minesweeper
