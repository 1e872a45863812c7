#include "engine/render/dirty_rects.h"

#include <bit>

#include "engine/core/pack.h"

namespace arcade {

DirtyRects::Mark DirtyRects::mark(const Quad& quad, const Batch& batch) {
  Vec low = quad[0].at;
  Vec high = low;
  for (const Vertex& vertex : quad) {
    low = {std::min(low.x, vertex.at.x), std::min(low.y, vertex.at.y)};
    high = {std::max(high.x, vertex.at.x), std::max(high.y, vertex.at.y)};
  }
  // A pixel more on each side, for smoothed edges.
  const auto pixel = [](float at) { return static_cast<int32_t>(std::clamp(at, -9.F, 1e5F)); };
  const PixelBox box = batch.clip & PixelBox{pixel(low.x - 1), pixel(low.y - 1), pixel(high.x + 2),
                                             pixel(high.y + 2)};
  const bool plain = quad[0].u == UINT16_MAX;
  return {hash_of(std::bit_cast<std::array<uint64_t, 8>>(quad), box, plain ? 0 : batch.texture),
          box};
}

const DirtyRects::Boxes& DirtyRects::compare(const DrawList& frame) {
  std::swap(before_, now_);
  now_.clear();
  now_.reserve(8 * DrawList::block);
  boxes_.clear();

  // Quads that both frames have, in the same order, change no pixel. Any such subsequence is
  // correct; this greedy one is nearly always the longest.
  constexpr size_t look_ahead = 400;
  size_t unmatched = 0;
  for (const Batch& batch : frame.batches()) {
    for (const Quad& quad : frame.quads().subspan(batch.first, batch.count)) {
      const Mark fresh = mark(quad, batch);
      now_.push_back(fresh);
      const size_t limit = std::min(before_.size(), unmatched + look_ahead);
      size_t twin = unmatched;
      while (twin < limit && before_[twin].hash != fresh.hash) ++twin;
      if (twin == limit) {
        add(fresh.box);
        continue;
      }
      while (unmatched < twin) add(before_[unmatched++].box);
      ++unmatched;
    }
  }
  while (unmatched < before_.size()) add(before_[unmatched++].box);
  return boxes_;
}

void DirtyRects::add(PixelBox box) {
  if (box.empty()) return;
  // Each box costs a pass over the quads, which is worth about this many pixels.
  constexpr int32_t box_cost = 4096;
  while (!boxes_.empty()) {
    int nearest = 0;
    int32_t least_waste = INT32_MAX;
    for (int i = 0; i < boxes_.size(); ++i) {
      const int32_t waste = (boxes_[i] | box).area() - boxes_[i].area() - box.area();
      if (waste >= least_waste) continue;
      nearest = i;
      least_waste = waste;
    }
    if (least_waste > box_cost && !boxes_.full()) break;
    box = box | boxes_[nearest];
    boxes_.erase(nearest);
  }
  boxes_.push_back(box);
}

}  // namespace arcade
