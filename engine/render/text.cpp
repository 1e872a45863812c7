#include "engine/render/painter.h"

namespace arcade {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Whole runs keep their kerning. Digits go one by one, so a changing score needs no new picture.
std::string_view take_run(std::string_view& text) {
  size_t size = 1;
  while (!is_digit(text[0]) && size < text.size() && !is_digit(text[size])) ++size;
  const std::string_view run = text.substr(0, size);
  text.remove_prefix(size);
  return run;
}

/// Text that grows or shrinks is drawn from a few sizes, and not from a new one in each frame.
float size_step(float zoom) {
  if (zoom < 0.4F) return 0.5F;
  if (zoom < 1.45F) return 1;
  return zoom < 2.9F ? 2 : 4;
}

/// Small text is drawn at its own size, to be sharp. Larger text shares sizes a third or so apart,
/// since making a picture costs as much as several whole frames.
int atlas_pixels(float wanted) {
  if (wanted <= 24) return std::max(4, static_cast<int>(__builtin_rintf(wanted)));
  int pixels = 24;
  while (static_cast<float>(pixels) < wanted && pixels < 200) pixels += pixels / 3;
  return pixels;
}

}  // namespace

float Painter::text(const Words& words, Vec at, const TextStyle& style) {
  Words::Buffer buffer;
  return plain_text(words.in(language_, buffer), at, style);
}

float Painter::plain_text(std::string_view text, Vec at, const TextStyle& style) {
  if (text.empty() || alpha <= 0) return 0;
  if (transcript) transcript->value(text);
  const float zoom = length(transform.across) / pixels_per_unit_;
  const float wanted = style.size * pixels_per_unit_ * size_step(zoom);
  const int pixels = atlas_pixels(wanted);
  // Units for each pixel of the atlas.
  float unit = style.size / (wanted <= 24 ? wanted : static_cast<float>(pixels));

  const TextAtlas::Ink letters{pixels, style.bold, style.colour, 0};
  float width = 0;
  for (std::string_view rest = text; !rest.empty();) {
    width += __builtin_rintf(atlas_->find(take_run(rest), letters).advance);
  }
  if (style.max_width > 0 && width * unit > style.max_width) unit = style.max_width / width;
  at.x -= width * unit * static_cast<float>(style.align) / 2;

  const auto pass = [&](const TextAtlas::Ink& ink, float drop) {
    Vec pen{at.x, at.y + drop};
    for (std::string_view rest = text; !rest.empty();) {
      const TextAtlas::Entry entry = atlas_->find(take_run(rest), ink);
      const float advance = __builtin_rintf(entry.advance) * unit;
      stretch(entry.picture, Rect::around(pen + Vec{advance / 2, 0}, entry.picture.size * unit),
              atlas_->white ? ink.colour : Colour{.a = ink.colour.a});
      pen.x += advance;
    }
  };
  // All outlines first, or each digit's would cut into the one before.
  if (style.outline.a != 0) {
    pass({pixels, style.bold, style.outline, (pixels / 5) + 1}, style.size / 24);
  }
  pass(letters, 0);
  return width * unit;
}

}  // namespace arcade
