#pragma once

#include <cstdint>

#include "engine/core/geometry.h"

namespace arcade {

/// The textures that every game has. Those that it loads come after.
enum Texture : uint8_t { text_texture, ui_texture, art_texture, cover_texture };

/// A part of a texture. The build makes one for each drawing in a game's `art/`.
struct Picture {
  Vec size;  ///< In game units.
  /// In 65,535ths of the texture. The last value itself marks a quad of plain colour.
  uint16_t left = 0, top = 0, right = UINT16_MAX - 1, bottom = UINT16_MAX - 1;
  uint8_t texture = 0;

  /// The part from `from` to `to`, each a fraction of the size.
  constexpr Picture part(Vec from, Vec to) const {
    const auto between = [](uint16_t low, uint16_t high, float t) {
      return static_cast<uint16_t>(low + ((high - low) * t));
    };
    return {{size.x * (to.x - from.x), size.y * (to.y - from.y)},
            between(left, right, from.x),
            between(top, bottom, from.y),
            between(left, right, to.x),
            between(top, bottom, to.y),
            texture};
  }
};

}  // namespace arcade
