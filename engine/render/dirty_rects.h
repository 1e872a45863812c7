#pragma once

#include <span>
#include <vector>

#include "engine/core/inplace_vector.h"
#include "engine/render/draw_list.h"

namespace arcade {

/// Finds what to repaint by comparing each frame's quads with the last one's, so nothing that
/// draws has to say that it changed.
class DirtyRects {
 public:
  using Boxes = InplaceVector<PixelBox, 8>;

  /// Outside these boxes, this frame's pixels are those of the one before.
  const Boxes& compare(const DrawList& frame);
  const Boxes& boxes() const { return boxes_; }

 private:
  struct Mark {
    uint64_t hash;
    PixelBox box;
  };

  static Mark mark(const Quad& quad, const Batch& batch);
  void add(PixelBox box);

  std::vector<Mark> before_;
  std::vector<Mark> now_;
  Boxes boxes_;
};

}  // namespace arcade
