#pragma once

#include "engine/scene/node.h"
#include "rules/body.h"

namespace arcade::snake {

/// Four arrows that act as one surface: any touch takes the nearest, and a thumb can roll from one
/// to the next without lifting.
class Pad : public Node {
 public:
  Pad(Parent parent, Callback<void(Direction)> steer);

  Vec place_of(Direction way) const;
  /// Presses an arrow for a moment, to echo a key or a swipe.
  void light(Direction way);

  bool on_pointer(const Pointer& pointer) override;
  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  float key_side() const { return std::min(size.x, size.y) / 3; }

  Callback<void(Direction)> steer_;
  Direction held_ = Direction::none;
  Direction lit_ = Direction::none;
  float lit_seconds_ = 0;
};

}  // namespace arcade::snake
