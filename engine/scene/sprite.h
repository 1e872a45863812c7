#pragma once

#include <span>

#include "engine/scene/node.h"

namespace arcade {

/// A picture, centred on the node.
class Sprite : public Node {
 public:
  Sprite(Parent parent, const Picture& shown, Vec at = {}) : Node(parent), picture(shown) {
    position = at;
    size = shown.size;
  }

  Picture picture;
  Colour tint;

  void draw(Painter& painter) const override { painter.stamp(picture, tint); }
};

/// A picture stretched to the node's size, but for its border.
class NineSlice : public Sprite {
 public:
  NineSlice(Parent parent, const Picture& shown, float kept)
      : Sprite(parent, shown), border(kept) {}

  float border;

  void draw(Painter& painter) const override { painter.nine_slice(picture, box(), border, tint); }
};

/// The frame that a loop shows at this time.
inline const Picture& frame_at(std::span<const Picture> frames, float seconds, float per_second) {
  return frames[static_cast<size_t>(seconds * per_second) % frames.size()];
}

/// A sprite that runs through frames.
class Animation : public Sprite {
 public:
  Animation(Parent parent, std::span<const Picture> frames, float per_second, bool loops = true)
      : Sprite(parent, frames.front()) {
    play(frames, per_second, loops);
  }

  /// Called when an animation that does not loop has shown its last frame.
  Callback<void()> on_end;

  void play(std::span<const Picture> frames, float per_second, bool loops = true) {
    frames_ = frames;
    per_second_ = per_second;
    loops_ = loops;
    seconds_ = 0;
    picture = frames.front();
    wake();
  }

  bool update(float seconds) override {
    seconds_ += seconds;
    const bool ended = !loops_ && seconds_ * per_second_ >= static_cast<float>(frames_.size());
    picture = ended ? frames_.back() : frame_at(frames_, seconds_, per_second_);
    if (ended && on_end) on_end();
    return !ended;
  }

 private:
  std::span<const Picture> frames_;
  float per_second_ = 0;
  float seconds_ = 0;
  bool loops_ = true;
};

/// A layer that a function paints, for what needs a place in the tree but no class.
class Drawing : public Node {
 public:
  Drawing(Parent parent, Callback<void(Painter&)> paint) : Node(parent), paint_(paint) {}

  void draw(Painter& painter) const override { paint_(painter); }

 private:
  Callback<void(Painter&)> paint_;
};

}  // namespace arcade
