// The scene of workload.js, as ordinary nodes and sprites.

#include <cmath>

#include "engine/scene/sprite.h"
#include "engine/wasm/window.h"

namespace {

using namespace arcade;

constexpr int family = 100;
constexpr float cell = 8;
constexpr int first_digit = 4;
constexpr std::array tints{rgb(0xff5555), rgb(0x55ff55), rgb(0x5599ff), rgb(0xffff55),
                           rgb(0xff55ff), rgb(0x55ffff), rgb(0xffffff)};

constexpr auto pictures = [] {
  constexpr Picture atlas{.size = {16 * cell, cell}, .texture = 1};
  std::array<Picture, first_digit + 10> cells;
  for (float left = 0; Picture & picture : cells) {
    picture = atlas.part({left / 16, 0}, {(left + 1) / 16, 1});
    ++left;
  }
  return cells;
}();

/// Nodes that drift and turn within a square.
struct Swarm {
  struct Body {
    Node* node;
    Vec velocity;
    float spin;
  };

  float reach;
  std::vector<Body> bodies;

  void move() {
    for (auto& [node, velocity, spin] : bodies) {
      node->position += velocity;
      node->angle += spin;
      if (std::abs(node->position.x) > reach) velocity.x = -velocity.x;
      if (std::abs(node->position.y) > reach) velocity.y = -velocity.y;
    }
  }
};

class Scene : public Node {
 public:
  Scene(Parent parent, int sprites, bool still) : Node(parent) {
    Node& middle = add();
    middle.position = {128, 128};
    for (int group = 0; group < sprites / family; ++group) launch(parents_, middle.add());
    for (int index = 0; index < sprites; ++index) {
      auto& sprite = middle.children()[index / family]->add<Sprite>(pictures[index % first_digit]);
      sprite.tint = tints[index % tints.size()];
      launch(children_, sprite);
    }
    if (!still) wake();
  }

  void layout(const Screen& screen) override { scale = Vec{1, 1} / screen.pixels_per_unit; }

  bool update(float /*seconds*/) override {
    parents_.move();
    children_.move();
    ++score_;
    return true;
  }

  void draw(Painter& painter) const override {
    Vec at{5.5F * cell, cell / 2};
    for (int rest = score_; rest > 0; rest /= 10, at.x -= cell) {
      painter.draw(pictures[first_digit + (rest % 10)], {.at = at});
    }
  }

 private:
  float random(float limit) {
    seed_ = seed_ * 16807 % INT32_MAX;
    return ((static_cast<float>(seed_) / (1 << 30)) - 1) * limit;
  }

  void launch(Swarm& swarm, Node& node) {
    node.position = {random(swarm.reach), random(swarm.reach)};
    node.angle = random(3);
    swarm.bodies.push_back({&node, {random(0.5F), random(0.5F)}, random(0.05F)});
  }

  Swarm parents_{.reach = 60};
  Swarm children_{.reach = 40};
  int64_t seed_ = 1;
  int score_ = 100'000;
};

}  // namespace

[[clang::export_name("start")]] void start(int sprites, bool still) {
  window().stage.root().add<Scene>(sprites, still);
}
