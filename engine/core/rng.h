#pragma once

#include <cstdint>
#include <utility>

namespace arcade {

/// SplitMix64. Draw once per statement: the order of a call's arguments is unspecified.
struct Rng {
  uint64_t state = 0;

  bool operator==(const Rng&) const = default;

  constexpr uint64_t next() {
    uint64_t z = state += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  /// Uniform in 0..n-1.
  constexpr int32_t below(int32_t n) {
    const auto count = static_cast<uint64_t>(n);
    uint64_t draw = next();
    // Only a draw under n can be under 2^64 mod n, so the second division is almost never made.
    while (draw < count && draw < -count % count) draw = next();
    return static_cast<int32_t>(draw % count);
  }

  /// Uniform in low..high, both included.
  constexpr int32_t between(int32_t low, int32_t high) { return low + below(high - low + 1); }

  constexpr void shuffle(auto&& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) {
      std::swap(items[i], items[below(i + 1)]);
    }
  }

  /// Uniform in [low, high). For views only.
  constexpr float real(float low, float high) {
    return low + ((high - low) * static_cast<float>(next() >> 40) / (1 << 24));
  }
};

}  // namespace arcade
