#pragma once

#include "engine/render/plane.h"

/// Each maps progress from 0 to 1 onto a curve that also starts at 0 and ends at 1.
namespace arcade::ease {

using Curve = float (*)(float);

inline float linear(float t) { return t; }
inline float in(float t) { return t * t; }
inline float out(float t) { return 1 - ((1 - t) * (1 - t) * (1 - t)); }
inline float in_out(float t) { return t * t * (3 - (2 * t)); }
/// Winds up before it goes.
inline float back_in(float t) { return t * t * ((2.7F * t) - 1.7F); }
/// Overshoots and settles.
inline float back_out(float t) { return 1 - back_in(1 - t); }
/// Wobbles about the end like jelly.
inline float elastic_out(float t) {
  return 1 - ((1 - t) * (1 - t) * (1 - t) * (1 - t) * sine((t * 5 * pi) + (pi / 2)));
}

/// Falls, and bounces twice, each time to about a tenth of the height before.
inline float bounce_out(float t) {
  const float time = t * 1.8F;  // In units of the first fall.
  if (time < 1) return time * time;
  const float from_peak = time - (time < 1.6F ? 1.3F : 1.7F);
  return 1 - (time < 1.6F ? 0.09F : 0.01F) + (from_peak * from_peak);
}

}  // namespace arcade::ease
