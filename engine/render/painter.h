#pragma once

#include <string_view>

#include "engine/core/json_writer.h"
#include "engine/render/draw_list.h"
#include "engine/render/picture.h"
#include "engine/render/plane.h"
#include "engine/render/text_atlas.h"
#include "engine/render/words.h"

namespace arcade {

/// Where and how something is drawn, about its centre. A negative scale mirrors it.
struct Pose {
  Vec at;
  Vec scale{1, 1};
  float angle = 0;
  Colour tint;  ///< Multiplies the picture. Animate its alpha freely, but not its colour.
};

enum class Align : uint8_t { left, centre, right };

struct TextStyle {
  float size = 16;
  Colour colour;
  Colour outline = colour::none;
  Align align = Align::centre;
  float max_width = 0;  ///< Longer text shrinks to fit.
  bool bold = true;
};

/// Adds to a frame, in the units of whatever node is being drawn. Copy it to draw in other units.
class Painter {
 public:
  Painter(DrawList& list, TextAtlas& atlas, float pixels_per_unit, Language language)
      : transform{{pixels_per_unit, 0}, {0, pixels_per_unit}},
        list_(&list),
        atlas_(&atlas),
        pixels_per_unit_(pixels_per_unit),
        language_(language) {}

  Transform transform;  ///< To pixels.
  float alpha = 1;
  JsonWriter* transcript = nullptr;  ///< If set, is given every text that is drawn.

  /// A painter whose origin, scale, turn and opacity are the pose's.
  Painter within(const Pose& pose) const;

  void draw(const Picture& picture, const Pose& pose);
  /// As it is, centred on the origin.
  void stamp(const Picture& picture, Colour tint);

  // These put their edges on whole pixels, so that neighbours meet with no seam.
  void stretch(const Picture& picture, const Rect& rect, Colour tint = {});
  /// Keeps the `border` of the picture, drawn at `scale`, and stretches the rest.
  void nine_slice(const Picture& picture, const Rect& rect, float border, Colour tint = {},
                  float scale = 1);
  /// Repeats the picture across the rectangle, as tall as it is and `scroll` units to the left.
  /// Layers that scroll at different speeds make parallax.
  void tile(const Picture& picture, const Rect& rect, float scroll = 0, Colour tint = {});
  void fill(const Rect& rect, Colour colour) { gradient(rect, colour, colour); }
  void gradient(const Rect& rect, Colour top, Colour bottom);

  void line(Vec from, Vec to, float width, Colour colour);

  /// One line, whose middle is at `at.y`. Gives its width.
  float text(const Words& words, Vec at, const TextStyle& style);
  /// For text that is not ours to translate, such as a name.
  float plain_text(std::string_view text, Vec at, const TextStyle& style);

  /// Whatever `draw` adds shows only inside the rectangle.
  [[gnu::noinline]] void clipped(const Rect& rect, auto&& draw) {
    const PixelBox outer = list_->clip();
    list_->set_clip(outer & pixel_box(rect));
    draw();
    list_->set_clip(outer);
  }

 private:
  void add(const Picture& picture, Vec corner, Vec across, Vec down, Colour top, Colour bottom);
  void add_centred(const Picture& picture, const Transform& units, Colour tint);
  void add_snapped(const Picture& picture, const Rect& rect, Colour top, Colour bottom);
  PixelBox pixel_box(const Rect& rect) const;

  DrawList* list_;
  TextAtlas* atlas_;
  float pixels_per_unit_;
  Language language_;
};

}  // namespace arcade
