#pragma once

#include "engine/render/plane.h"
#include "rules/table.h"

// From the table to the cabinet's picture, whose origin is the middle of the front edge.
// art/cabinet.svg is drawn to these numbers.

namespace arcade::coin_pusher {

constexpr Rect cabinet_box{-180, -426, 360, 506};
constexpr float back_wall_y = 470;
constexpr float pusher_height = 36;
constexpr float chute_height = 300;

/// The picture's units for one of the table's, at this distance.
constexpr float zoom_at(float y) { return 0.58F * (0.74F + (0.26F * (y - 550) / 170)); }

/// A step forward goes down the picture by nine tenths of what it would go across, at any distance,
/// so that every coin has the same shape.
constexpr Vec project(Vec at, float height = 0) {
  const float zoom = zoom_at(at.y);
  const float mean_zoom = (zoom + zoom_at(front_edge)) / 2;
  return {(at.x - (table_width / 2.F)) * zoom,
          (0.9F * mean_zoom * (at.y - front_edge)) - (height * zoom)};
}

}  // namespace arcade::coin_pusher
