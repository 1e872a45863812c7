#include "engine/render/text_atlas.h"

#include <algorithm>

#include "engine/core/pack.h"
#include "engine/host/host.h"

namespace arcade {

TextAtlas::Entry TextAtlas::find(std::string_view text, const Ink& ink) {
  const uint32_t hex = (ink.colour.r << 16) | (ink.colour.g << 8) | ink.colour.b;
  const uint64_t key = hash_of(text, ink.pixels, ink.bold, hex, ink.stroke);
  const auto slot = [&] { return std::ranges::lower_bound(entries_, key, {}, &Entry::key); };
  if (const auto found = slot(); found != entries_.end() && found->key == key) return *found;

  const auto pixels = static_cast<float>(ink.pixels);
  const float advance = host::measure_text(text.data(), text.size(), pixels, ink.bold);
  // Even, so that the centre falls between pixels; padded for overhangs and for filtering.
  const auto padded = [&](float length) {
    return (static_cast<int>(length + (pixels / 8)) + ink.stroke + 6) & ~1;
  };
  const Cell cell{std::min(padded(advance), size.x - 2),
                  std::min(padded(pixels * 1.2F), size.y - 2)};
  const Cell at = place(cell);
  host::draw_text(text.data(), text.size(), pixels, ink.bold, hex, static_cast<float>(ink.stroke),
                  at.x, at.y, cell.x, cell.y);

  const auto u = [](int x) {
    return static_cast<uint16_t>(((x * UINT16_MAX) + (size.x / 2)) / size.x);
  };
  const auto v = [](int y) {
    return static_cast<uint16_t>(((y * UINT16_MAX) + (size.y / 2)) / size.y);
  };
  // The outermost pixels stay out of the picture, so that filtering never reads a neighbour.
  const Picture picture{to_vec(cell - Cell{2, 2}), u(at.x + 1),          v(at.y + 1),
                        u(at.x + cell.x - 1),      v(at.y + cell.y - 1), text_texture};
  entries_.reserve(1024);
  return *entries_.insert(slot(), {key, picture, advance});
}

void TextAtlas::clear() {
  entries_.clear();
  next_ = {};
  shelf_bottom_ = 0;
  ++generation_;
}

Cell TextAtlas::place(Cell cell) {
  if (next_.x + cell.x > size.x) next_ = {0, shelf_bottom_};
  if (next_.y + cell.y > size.y) clear();
  shelf_bottom_ = std::max(shelf_bottom_, next_.y + cell.y);
  next_.x += cell.x;
  return {next_.x - cell.x, next_.y};
}

}  // namespace arcade
