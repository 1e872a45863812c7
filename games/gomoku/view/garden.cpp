#include "view/garden.h"

#include "art.h"
#include "engine/ui/shapes.h"

namespace arcade::gomoku {

void draw_garden(Painter& painter, const Rect& whole, float horizon) {
  const float zoom = std::clamp(horizon / 360, 1.F, 1.6F);
  const float peaks = art::peaks.size.y * zoom;
  painter.gradient({0, 0, whole.width, horizon}, rgb(0x2a9db5), rgb(0xffe7b8));
  for (const Vec place : {Vec{0.16F, 0.22F}, {0.55F, 0.1F}, {0.9F, 0.36F}}) {
    painter.draw(art::cloud, {{whole.width * place.x, horizon * place.y},
                              {zoom, zoom},
                              0,
                              colour::white.faded(0.4F)});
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
