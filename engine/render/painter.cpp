#include "engine/render/painter.h"

namespace arcade {
namespace {

constexpr Picture plain{{1, 1}, UINT16_MAX, UINT16_MAX, UINT16_MAX, UINT16_MAX};

Vec whole_pixels(Vec p) { return {__builtin_floorf(p.x + 0.501F), __builtin_floorf(p.y + 0.501F)}; }

}  // namespace

Painter Painter::within(const Pose& pose) const {
  Painter inner = *this;
  inner.transform = transform.placed(pose.at, pose.scale, pose.angle);
  inner.alpha *= static_cast<float>(pose.tint.a) / 255;
  return inner;
}

[[clang::always_inline]] inline void Painter::add(const Picture& picture, Vec corner, Vec across,
                                                  Vec down, Colour top, Colour bottom) {
  if (alpha < 1) [[unlikely]] {
    top = top.faded(alpha);
    bottom = bottom.faded(alpha);
  }
  if ((top.a | bottom.a) == 0) return;
  Quad& quad = list_->add(picture.left == plain.left ? DrawList::any_texture : picture.texture);
  // Read first and written vertex by vertex, or the compiler builds the quad aside and copies it.
  const auto [size, left, upper, right, lower, texture] = picture;
  quad[0] = {corner, left, upper, top};
  quad[1] = {corner + across, right, upper, top};
  quad[2] = {corner + down, left, lower, bottom};
  quad[3] = {corner + across + down, right, lower, bottom};
}

void Painter::add_snapped(const Picture& picture, const Rect& rect, Colour top, Colour bottom) {
  Vec corner = transform({rect.x, rect.y});
  Vec across = transform.across * rect.width;
  Vec down = transform.down * rect.height;
  if (transform.upright()) {
    corner = whole_pixels(corner);
    const Vec size = whole_pixels(transform({rect.right(), rect.bottom()})) - corner;
    if (size.x == 0 || size.y == 0) return;
    across.x = size.x;
    down.y = size.y;
  }
  add(picture, corner, across, down, top, bottom);
}

[[clang::always_inline]] inline void Painter::add_centred(const Picture& picture,
                                                          const Transform& units, Colour tint) {
  const Vec across = units.across * picture.size.x;
  const Vec down = units.down * picture.size.y;
  add(picture, units.origin - ((across + down) * 0.5F), across, down, tint, tint);
}

void Painter::draw(const Picture& picture, const Pose& pose) {
  add_centred(picture, transform.placed(pose.at, pose.scale, pose.angle), pose.tint);
}

void Painter::stamp(const Picture& picture, Colour tint) { add_centred(picture, transform, tint); }

void Painter::stretch(const Picture& picture, const Rect& rect, Colour tint) {
  add_snapped(picture, rect, tint, tint);
}

void Painter::gradient(const Rect& rect, Colour top, Colour bottom) {
  add_snapped(plain, rect, top, bottom);
}

void Painter::nine_slice(const Picture& picture, const Rect& rect, float border, Colour tint,
                         float scale) {
  const float edge = std::min({border * scale, rect.width / 2, rect.height / 2});
  const Vec cut{border / picture.size.x, border / picture.size.y};
  const std::array<Vec, 4> from{{{0, 0}, cut, Vec{1, 1} - cut, {1, 1}}};
  const std::array<Vec, 4> to{{rect.at(0, 0), rect.at(0, 0) + Vec{edge, edge},
                               rect.at(1, 1) - Vec{edge, edge}, rect.at(1, 1)}};
  for (int slice = 0; slice < 9; ++slice) {
    const int x = slice % 3;
    const int y = slice / 3;
    stretch(picture.part({from[x].x, from[y].y}, {from[x + 1].x, from[y + 1].y}),
            {to[x].x, to[y].y, to[x + 1].x - to[x].x, to[y + 1].y - to[y].y}, tint);
  }
}

void Painter::tile(const Picture& picture, const Rect& rect, float scroll, Colour tint) {
  const float period = picture.size.x * rect.height / picture.size.y;
  if (!(period > 0)) return;
  const float start = rect.x - scroll + (period * __builtin_floorf(scroll / period));
  const auto edge = [&](int index) { return start + (period * static_cast<float>(index)); };
  for (int index = 0; edge(index) < rect.right(); ++index) {
    const float left = std::max(edge(index), rect.x);
    const float right = std::min(edge(index + 1), rect.right());
    stretch(picture.part({(left - edge(index)) / period, 0}, {(right - edge(index)) / period, 1}),
            {left, rect.y, right - left, rect.height}, tint);
  }
}

void Painter::line(Vec from, Vec to, float width, Colour colour) {
  const Vec along = to - from;
  if (along == Vec{}) return;
  const Vec side = Vec{-along.y, along.x} * (width / length(along));
  const Vec corner = from - (side * 0.5F);
  const Vec start = transform(corner);
  add(plain, start, transform(corner + along) - start, transform(corner + side) - start, colour,
      colour);
}

PixelBox Painter::pixel_box(const Rect& rect) const {
  const auto pixel = [&](Vec p) {
    p = whole_pixels(transform(p));
    return PixelBox{static_cast<int>(p.x), static_cast<int>(p.y), static_cast<int>(p.x),
                    static_cast<int>(p.y)};
  };
  return pixel(rect.at(0, 0)) | pixel(rect.at(1, 1));
}

}  // namespace arcade
