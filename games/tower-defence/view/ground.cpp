#include "view/ground.h"

#include "art.h"
#include "engine/core/grid.h"
#include "engine/core/rng.h"
#include "engine/ui/shapes.h"

namespace arcade::tower_defence {
namespace {

struct Palette {
  Colour far, near;  ///< Of the country around, from top to bottom.
  Colour field, check, verge, road;
};

constexpr std::array<Palette, maps.size()> palettes{{
    {rgb(0x62b851), rgb(0x3f9a4f), rgb(0x8fd866), rgb(0x86d05f), rgb(0x62ad48), rgb(0xf5dba4)},
    {rgb(0xf0ad62), rgb(0xd97f55), rgb(0xffdd94), rgb(0xfbd486), rgb(0xb8724e), rgb(0xdb9c6e)},
    {rgb(0x7c8fdc), rgb(0x5a5fb8), rgb(0xe2edff), rgb(0xd6e4fc), rgb(0x8598d9), rgb(0xa9bdf0)},
}};

Cell square_at(Vec place) {
  return {static_cast<int>(__builtin_floorf(place.x / cell_size)),
          static_cast<int>(__builtin_floorf(place.y / cell_size))};
}

}  // namespace

void draw_standing(Painter& painter, const Picture& picture, Vec feet, float lift, Vec scale,
                   Colour tint) {
  feet.y -= ((picture.size.y / 2) - lift) * scale.y;
  painter.draw(picture, {.at = feet, .scale = scale, .tint = tint});
}

Vec Ground::place_of(Spot spot) const {
  const Vec place = Vec{in_units(spot.x), in_units(spot.y)} + (Vec{0.5F, 0.5F} * cell_size);
  return turned ? Vec{extent().x - place.y, place.x} : place;
}

std::optional<Cell> Ground::cell_at(Vec place) const {
  if (!Rect{0, 0, extent().x, extent().y}.contains(place)) return std::nullopt;
  return cell_of(square_at(place));
}

void Ground::draw(Painter& painter, const Rect& seen) const {
  const Palette& palette = palettes[map_index_];
  const Rect field{0, 0, extent().x, extent().y};
  painter.gradient(seen, palette.far, palette.near);
  const Cell first = square_at(seen.at(0, 0));
  for (const Cell step : CellRange{square_at(seen.at(1, 1)) - first + Cell{1, 2}}) {
    const Cell square = first + step;
    if (!cell_at(to_vec(square) * cell_size)) draw_scenery(painter, square);
  }
  draw_rounded(painter, field.inset(-3).moved({0, 4}), 12, palette.near.shaded(0.25F));
  draw_rounded(painter, field.inset(-3), 12, palette.field);
  for (const Cell square : CellRange{squares()}) {
    if ((square.x + square.y) % 2 == 0) continue;
    painter.fill({square.x * cell_size, square.y * cell_size, cell_size, cell_size}, palette.check);
  }
  draw_road(painter, 33, 0, palette.verge);
  draw_road(painter, 28, 1, palette.road);
  const Map& map = maps[map_index_];
  Rng rng{1};
  for (int32_t at = cell_length; at < map.road_length(); at += rng.between(700, 1900)) {
    painter.draw(art::pebbles, {.at = place_of(map.spot_at(at)),
                                .angle = static_cast<float>(at),
                                .tint = palette.verge.mixed(palette.road, 0.3F).faded(0.35F)});
  }
}

void Ground::draw_road(Painter& painter, float width, float drop, Colour colour) const {
  const auto& corners = maps[map_index_].corners;
  for (int i = 1; i < corners.size(); ++i) {
    const Vec from = centre_of(corners[i - 1]);
    const Vec to = centre_of(corners[i]);
    const Vec size{__builtin_fabsf(to.x - from.x) + width, __builtin_fabsf(to.y - from.y) + width};
    draw_rounded(painter, Rect::around(lerp(from, to, 0.5F) + Vec{0, drop}, size), width / 2,
                 colour);
  }
}

void Ground::draw_scenery(Painter& painter, Cell square) const {
  const Map& map = maps[map_index_];
  const Cell cell = cell_of(square);
  Rng rng{static_cast<uint64_t>((cell.x * 101) + cell.y + (map_index_ * 7919))};
  const int luck = rng.below(100);
  const int tall_percent = map.is_plot(cell) ? 11 : 34;
  if (luck >= tall_percent + 14 || map.on_road(cell)) return;
  // Tall things keep off the plots by the road, which are the ones worth building on.
  const auto on_road = [&](Cell step) { return map.on_road(cell + step); };
  const bool tall = luck < tall_percent && std::ranges::none_of(eight_neighbours, on_road);
  const float sway = rng.real(-5, 5);
  const float zoom = rng.real(0.85F, 1.05F);
  draw_standing(painter, art::scenery[(map_index_ * 4) + (tall ? 0 : 2) + (luck % 3 / 2)],
                (to_vec(square) * cell_size) + Vec{16 + sway, 25}, tall ? 4 : 0, {zoom, zoom});
}

}  // namespace arcade::tower_defence
