#include "engine/ui/shapes.h"

namespace arcade {

void draw_rounded(Painter& painter, const Rect& rect, float radius, Colour colour) {
  const float r = std::min({radius, rect.width / 2, rect.height / 2});
  if (!(r > 0)) return;
  // Textures have no mipmaps, so a small corner needs a small picture.
  const float pixels = r * length(painter.transform.across);
  const Picture& corner = kit::corner[int{pixels > 14} + int{pixels > 42}];
  for (const float y : {0.F, 1.F}) {
    for (const float x : {0.F, 1.F}) {
      const Vec tip = rect.at(x, y);
      painter.stretch(corner, {tip.x, tip.y, r * (1 - (2 * x)), r * (1 - (2 * y))}, colour);
    }
    painter.fill({rect.x + r, rect.at(0, y).y - (r * y), rect.width - (2 * r), r}, colour);
  }
  painter.fill({rect.x, rect.y + r, rect.width, rect.height - (2 * r)}, colour);
}

void draw_disc(Painter& painter, Vec centre, float radius, Colour colour) {
  const Picture& disc = radius * length(painter.transform.across) > 30 ? kit::disc : kit::dot;
  const float zoom = 2 * radius / disc.size.x;
  painter.draw(disc, {.at = centre, .scale = {zoom, zoom}, .tint = colour});
}

void draw_arc(Painter& painter, Vec centre, float radius, float width, Colour colour, float share) {
  const int segments = 1 + static_cast<int>(share * std::clamp(radius, 20.F, 64.F));
  const auto point = [&](int index) {
    const float turns = share * static_cast<float>(index) / static_cast<float>(segments);
    return centre + (direction((2 * pi * turns) - (pi / 2)) * radius);
  };
  for (int index = 0; index < segments; ++index) {
    painter.line(point(index), point(index + 1), width, colour);
  }
}

void draw_slab(Painter& painter, const Rect& rect, float radius, Colour colour, float depth) {
  Rect face = rect;
  face.height -= depth;
  draw_rounded(painter, rect, radius, colour.shaded(0.32F));
  draw_rounded(painter, face, radius, colour);
  const float margin = std::min(2.5F, face.height / 8);
  Rect shine = face.inset(margin);
  shine.height *= 0.56F;
  // Its ends keep their shape, and its middle stretches.
  const float end = std::min(shine.height / 2, shine.width / 2);
  const Colour tint{.a = colour.a};
  painter.stretch(kit::gloss.part({0, 0}, {0.4F, 1}), shine.cut_left(end), tint);
  painter.stretch(kit::gloss.part({0.6F, 0}, {1, 1}), shine.cut_right(end), tint);
  painter.stretch(kit::gloss.part({0.45F, 0}, {0.55F, 1}), shine, tint);
}

void draw_framed(Painter& painter, const Picture& picture, const Rect& rect, float radius,
                 Colour around) {
  painter.stretch(picture, rect);
  for (const Vec tip : {Vec{0, 0}, Vec{1, 0}, Vec{0, 1}, Vec{1, 1}}) {
    const Vec at = rect.at(tip.x, tip.y);
    painter.stretch(kit::nook, {at.x, at.y, radius * (1 - (2 * tip.x)), radius * (1 - (2 * tip.y))},
                    around);
  }
}

void draw_meter(Painter& painter, const Rect& rect, float share, Colour colour) {
  // A pale rim, so that the track shows on a dark sky too.
  draw_rounded(painter, rect, rect.height, colour::white.faded(0.25F));
  draw_rounded(painter, rect.inset(1), rect.height, colour::ink.faded(0.8F));
  if (share <= 0) return;
  Rect bar = rect.inset(std::min(2.F, rect.height / 5));
  bar.width = lerp(bar.height, bar.width, saturate(share));
  draw_slab(painter, bar, bar.height, colour, 0);
}

}  // namespace arcade
