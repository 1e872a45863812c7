#include "engine/physics/disc_contacts.h"

namespace arcade {

void DiscContact::solve_at_any_depth(DiscMotion* motions) const {
  Point& a = motions[pair.a].at;
  Point& b = motions[pair.b].at;
  if (3 * raw_length_squared(b - a) >= apart_squared) {
    solve(motions);
    return;
  }
  const Fixed distance = length(b - a);
  // Discs with one centre part by the golden angle, so that a stack does not become a line.
  const Fixed turns{(0.382_fx).raw * pair.b % Fixed::one};
  const Point way = a == b ? Point{cos_turns(turns), sin_turns(turns)} : (b - a) / distance;
  // As much of the overlap as `solve` corrects where the two meet.
  const Fixed apart{static_cast<int32_t>(isqrt(apart_squared))};
  const Point correction = way * ((apart - distance) * 0.455_fx);
  a -= correction * Fixed{share};
  b += correction * Fixed{Fixed::one - share};
}

}  // namespace arcade
