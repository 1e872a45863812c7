#pragma once

#include "engine/core/inplace_vector.h"
#include "engine/scene/node.h"

namespace arcade::tower_defence {

/// Something thrown from one place to another: a shot, a shock wave or a beaten enemy.
struct Missile {
  const Picture* picture = nullptr;
  Vec from;
  Vec to;
  float seconds = 0.12F;
  float lob = 0;        ///< How high it arcs.
  bool points = false;  ///< Where it is going. Otherwise it starts upright and turns by `spin`.
  float spin = 0;
  float first_scale = 1;
  float last_scale = 1;
  bool fades = false;
  Colour tint;
  float age = 0;
};

/// The rules hit at once, so these are quick. When the pool is full, new ones are left out.
class Missiles : public Node {
 public:
  using Node::Node;

  void launch(const Missile& missile);

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  InplaceVector<Missile, 160> flying_;
};

}  // namespace arcade::tower_defence
