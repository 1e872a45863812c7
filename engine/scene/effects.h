#pragma once

#include <vector>

#include "engine/scene/node.h"

namespace arcade {

/// A puff of particles. Each gets between half and all of the speed, life and size.
struct Burst {
  const Picture* picture = nullptr;
  Colour tint;
  int count = 8;
  float speed = 160;  ///< Units a second.
  float seconds = 0.6F;
  float size = 12;  ///< Width in units. They shrink away at the end.
  float gravity = 400;
  float drag = 1;  ///< The share of its speed that a particle loses in a second.
  float spin = 6;  ///< At most, in radians a second.
  float angle = 0;
  float spread = 2 * pi;  ///< About `angle`.
  float delay = 0;
};

/// A pool of particles. When it is full, new ones are left out.
class Particles : public Node {
 public:
  explicit Particles(Parent parent, int capacity = 300);

  /// Makes fewer in low-power mode and under reduced motion.
  void burst(Vec at, const Burst& burst);

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  struct Particle {
    const Picture* picture;
    Colour tint;
    Vec at, velocity;
    float age, life, scale, angle, spin, gravity, drag;
  };
  std::vector<Particle> pool_;
};

/// Points and praise that pop up, rise and fade.
class Floaters : public Node {
 public:
  using Node::Node;

  void show(const Words& words, Vec at, float text_size = 20, Colour colour = {},
            float seconds = 0.9F);

  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  struct Floater {
    Words words;
    Vec at;
    float size;
    Colour colour;
    float life, age;
  };
  InplaceVector<Floater, 24> pool_;
};

/// Shakes its children. It keeps its own position for that, so place them and not it.
class Shaker : public Node {
 public:
  using Node::Node;

  /// By up to `units`, dying away in about a third of a second. Not under reduced motion.
  void shake(float units);

  bool update(float seconds) override;

 private:
  float strength_ = 0;
};

}  // namespace arcade
