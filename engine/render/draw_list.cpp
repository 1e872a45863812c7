#include "engine/render/draw_list.h"

namespace arcade {

void DrawList::begin(int texture, const PixelBox& clip) {
  const Batch next{count_, 0, texture, clip};
  if (!batches_.empty() && batches_.back().count == 0) batches_.pop_back();
  batches_.push_back(next);
}

void DrawList::grow() {
  quads_.resize(std::max<size_t>(2 * quads_.size(), 8 * block));
  batches_.reserve(block);
}

}  // namespace arcade
