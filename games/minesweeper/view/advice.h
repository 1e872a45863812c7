#pragma once

#include "hint/adviser.h"
#include "view/camera.h"

namespace arcade::minesweeper {

/// Rings the cell to reveal, and marks the numbers that prove it or writes each cell's risk.
inline void draw_advice(Painter& painter, const Camera& camera, const Tiles& tiles,
                        const Adviser::Answer& advice) {
  const auto at = [&](Cell cell, float side) {
    const float zoom = camera.pitch() / side;
    return painter.within({camera.centre_of(cell), {zoom, zoom}});
  };
  painter.clipped(camera.window(), [&] {
    for (const Cell cell : advice.proof) {
      for (const float side : {62.F, 68.F})
        at(cell, side).draw(kit::ring, {.tint = colour::violet});
    }
    at(advice.cell, 28).draw(kit::glow, {.tint = colour::gold});
    at(advice.cell, 58).draw(kit::ring, {});
    if (advice.percents.empty()) {
      at(advice.cell, 38).draw(kit::check, {.tint = colour::ink});
      return;
    }
    for (const Cell cell : tiles.cells()) {
      if (!is_blank(tiles[cell])) continue;
      at(cell, 30).text(advice.percents[tiles.index_of(cell)], {},
                        {13, colour::white, colour::ink});
    }
  });
}

inline Words advice_caption(const Adviser::Answer& advice) {
  if (!advice.percents.empty()) {
    return {"No cell is certain. These are the risks, in %",
            "没有必然安全的格子，数字是有雷的百分比"};
  }
  if (advice.proof.empty()) return {"The ticked cell is safe", "打勾的格子是安全的"};
  return {"The ringed numbers prove the ticked cell safe", "圈出的数字说明打勾的格子是安全的"};
}

}  // namespace arcade::minesweeper
