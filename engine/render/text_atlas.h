#pragma once

#include <string_view>
#include <vector>

#include "engine/render/colour.h"
#include "engine/render/picture.h"

namespace arcade {

/// Keeps what the host's fonts have drawn in one texture, so that no font ships.
class TextAtlas {
 public:
  static constexpr Cell size{2048, 1024};

  struct Ink {
    int pixels;  ///< The font's size.
    bool bold;
    Colour colour;  ///< Drawn in, since Canvas 2D cannot tint cheaply.
    int stroke;     ///< The width of an outline, or 0 for the letters themselves.
  };
  struct Entry {
    uint64_t key;
    Picture picture;  ///< Its size is in pixels, with padding.
    float advance;
  };

  Entry find(std::string_view text, const Ink& ink);

  /// Evicts everything. What is still in use comes back in the next frame.
  void clear();
  /// Changes whenever pictures given out before have become invalid.
  int generation() const { return generation_; }

 private:
  Cell place(Cell cell);

  std::vector<Entry> entries_;  // In order of key.
  Cell next_;
  int shelf_bottom_ = 0;
  int generation_ = 0;
};

}  // namespace arcade
