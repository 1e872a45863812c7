#include "engine/render/draw_list.h"

namespace arcade {

void DrawList::begin(int texture, PixelBox clip) {
  if (batches_.back().count == 0) batches_.pop_back();
  batches_.push_back({count_, 0, texture, clip});
}

void DrawList::grow() {
  quads_.resize(std::max<size_t>(2 * quads_.size(), 8 * block));
  batches_.reserve(block);
}

}  // namespace arcade
