#include "engine/ui/disc_debug.h"

namespace arcade {

void draw_bodies(Painter& painter, const DiscWorld& world, Callback<Vec(Vec)> project) {
  const auto trace = [&](Colour colour, Callback<Vec(float)> curve) {
    constexpr int pieces = 12;
    constexpr float step = 1.F / pieces;
    for (int i = 0; i < pieces; ++i) {
      painter.line(project(curve(i * step)), project(curve((i + 1) * step)), 1.2F, colour);
    }
  };
  for (const WallEdge& edge : world.edges()) {
    trace(rgb(0xff2040), [&](float t) { return lerp(to_vec(edge.from), to_vec(edge.to), t); });
  }
  for (const Disc& disc : world.discs()) {
    const Vec centre = to_vec(disc.at);
    const Colour colour = disc.asleep ? rgb(0x1040ff) : rgb(0x00b030);
    trace(colour, [&](float t) {
      return centre + (direction(2 * pi * t) * static_cast<float>(disc.radius));
    });
    if (disc.asleep) {
      painter.fill(Rect::around(project(centre), {3, 3}), colour);
    } else if (disc.velocity != Point{}) {
      painter.line(project(centre), project(centre + (to_vec(disc.velocity) * 10)), 1.2F, colour);
    }
  }
}

}  // namespace arcade
