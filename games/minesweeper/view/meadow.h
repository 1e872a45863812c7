#pragma once

#include "art.h"
#include "engine/shell/view.h"

namespace arcade::minesweeper {

/// Clouds, hills and grass, placed to show around the board.
inline void draw_meadow(Painter& painter, const Screen& screen) {
  const Rect whole = screen.whole();
  for (const Vec at : {Vec{0.2F, 0.13F}, Vec{0.68F, 0.04F}, Vec{0.95F, 0.1F}}) {
    const float zoom = 0.5F + (3 * at.y);
    painter.draw(art::cloud, {whole.at(at.x, at.y), {zoom, zoom}, 0, colour::white.faded(0.8F)});
  }
  const float horizon = whole.height * (screen.wide() ? 0.72F : 0.3F);
  painter.tile(art::hills, {0, horizon - 130, whole.width, 130});
  painter.gradient({0, horizon, whole.width, whole.height - horizon}, rgb(0x4fb963), rgb(0x2f9452));
  Rng scatter{5};
  for (int daisy = 0; daisy < 22; ++daisy) {
    const float across = scatter.real(0, 1);
    const float down = scatter.real(0.73F, 1);
    const float zoom = (2 * down) - 1;
    painter.draw(art::daisies,
                 {whole.at(across, down), {zoom, zoom}, 0, colour::white.faded(0.6F)});
  }
}

}  // namespace arcade::minesweeper
