#include "view/garden.h"

#include "art.h"
#include "engine/ui/shapes.h"

namespace arcade::gomoku {

void draw_garden(Painter& painter, const Rect& whole, float horizon) {
  const float zoom = std::clamp(horizon / 360, 1.F, 1.6F);
  const float peaks = art::peaks.size.y * zoom;
  const float haze = horizon * 0.4F;
  painter.gradient({0, 0, whole.width, haze}, rgb(0x38b2dc), rgb(0xa9e8e4));
  painter.gradient({0, haze, whole.width, horizon - haze}, rgb(0xa9e8e4), rgb(0xfff0bd));
  for (const Vec place : {Vec{0.13F, 0.16F}, {0.47F, 0.34F}, {0.84F, 0.2F}}) {
    painter.draw(
        art::cloud,
        {{whole.width * place.x, horizon * place.y}, {zoom, zoom}, 0, colour::white.faded(0.7F)});
  }
  painter.tile(art::peaks, {0, horizon - peaks, whole.width, peaks}, 40);
  painter.gradient({0, horizon, whole.width, whole.height - horizon}, rgb(0x2f7d80), rgb(0x1b5560));

  const Vec branch = art::blossom.size * (zoom / 2);
  painter.draw(art::blossom, {{whole.width - branch.x, branch.y + 34}, {zoom, zoom}});
  const Vec stalks = art::bamboo.size * (zoom * 0.4F);
  for (const float side : {-1.F, 1.F}) {
    const float x = (whole.width / 2) + (side * ((whole.width / 2) - stalks.x + 6));
    painter.draw(art::bamboo, {{x, whole.height - stalks.y + 4}, Vec{-side, 1} * (zoom * 0.8F)});
  }
}

}  // namespace arcade::gomoku
