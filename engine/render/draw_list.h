#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/geometry.h"
#include "engine/render/colour.h"

// hosts/common/draw_list.ts reads these structures from memory.

namespace arcade {

struct Vertex {
  Vec at;  ///< In pixels.
  uint16_t u, v;
  Colour colour;
};

/// Top left, top right, bottom left and bottom right of a parallelogram.
using Quad = std::array<Vertex, 4>;

struct PixelBox {
  int32_t left = 0, top = 0, right = 0, bottom = 0;

  bool operator==(const PixelBox&) const = default;
  bool empty() const { return left >= right || top >= bottom; }
  int32_t area() const { return (right - left) * (bottom - top); }
  PixelBox operator&(const PixelBox& b) const {
    return {std::max(left, b.left), std::max(top, b.top), std::min(right, b.right),
            std::min(bottom, b.bottom)};
  }
  PixelBox operator|(const PixelBox& b) const {
    return {std::min(left, b.left), std::min(top, b.top), std::max(right, b.right),
            std::max(bottom, b.bottom)};
  }
};

/// A run of quads that one draw call takes.
struct Batch {
  int32_t first;
  int32_t count;
  int32_t texture;
  PixelBox clip;
};

/// One frame, back to front. Its memory is kept for the next.
class DrawList {
 public:
  /// For a quad of plain colour, which joins any batch.
  static constexpr int any_texture = -1;
  /// Memory is held in blocks of this many quads, so that a host can upload whole blocks.
  static constexpr int block = 256;

  void clear(const PixelBox& screen) {
    count_ = 0;
    batches_.clear();
    begin(0, screen);
  }

  Quad& add(int texture) {
    if (texture != batches_.back().texture && texture != any_texture) begin(texture, clip());
    if (count_ == static_cast<int>(quads_.size())) grow();
    ++batches_.back().count;
    return quads_[count_++];
  }

  const PixelBox& clip() const { return batches_.back().clip; }
  void set_clip(const PixelBox& clip) { begin(batches_.back().texture, clip); }

  std::span<const Quad> quads() const { return {quads_.data(), static_cast<size_t>(count_)}; }
  std::span<const Batch> batches() const { return batches_; }

 private:
  // Rare, and kept out of the loops that add quads.
  [[gnu::noinline]] void begin(int texture, const PixelBox& clip);
  [[gnu::noinline]] void grow();

  std::vector<Quad> quads_;
  std::vector<Batch> batches_;
  int count_ = 0;
};

}  // namespace arcade
