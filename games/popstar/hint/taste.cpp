// Weights in the order of `Trait`, tuned on dealt boards. tools/tune.cpp goes on from them.

#include "hint/judge.h"

namespace arcade::popstar::hint {
namespace {

constexpr Taste samegame_taste{
    {{-27.5, -29.4, 10.2, -13.8, -3.1, -11.5, -1.1, 1.4, -137.6, -4, 2.2, -45.8, 4, -59.7, 13.5,
      22.6, -3.2},
     {0.5, -2, -1.1, -1.3, -7, -9.6, -6.8, 2.3, -4.6, 0.4, 7.6, -6.7, 2.2, -80.5, 4.4, 95.5, -3.2}},
    {{-34.2, -31.8, 17.4, -16.5, -20.4, -0.1, 3.6, -0.3, -28.3, -16, 6.3, -18.5, -1.5, -339.8, 30.2,
      29, 0},
     {-15.5, -35.8, 16.2, -25.2, -16, 0.6, -4.1, 3.6, -32.1, -31.3, 1.9, -33.9, -0.3, -747, 22.1,
      98.4, 0}}};

constexpr Taste classic_taste{
    {{-81, -108, 33.8, -27, -25, -16, -8, 0, -121.5, -30, 12, -80, 0, -30, 30, 80, -8},
     {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -30, 20, 80, -8}},
    {{-60, -80, 25, -20, -20, 0, 0, 0, -60, -80, 10, -40, 0, -30, 40, 64, 0},
     {-60, -80, 25, -20, -20, 0, 0, 0, -60, -80, 10, -40, 0, -30, 40, 64, 0}}};

}  // namespace

Taste Taste::of(Variant variant) {
  return variant == Variant::samegame ? samegame_taste : classic_taste;
}

}  // namespace arcade::popstar::hint
