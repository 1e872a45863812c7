#pragma once

#include <vector>

#include "engine/core/callback.h"
#include "engine/core/inplace_vector.h"
#include "engine/scene/easing.h"

namespace arcade {

class Node;

/// A plan of changes to a node, laid out on one timeline, so that it is a plain value.
///
///     star.run(sequence(parallel(move_to(home, 0.3F), fade_to(1, 0.1F)), call([this] { land();
///     })));
struct Motion {
  static constexpr int forever = -1;

  struct Step {
    enum class Kind : uint8_t { move_to, move_by, scale_to, fade_to, rotate_by, tween, call };

    Kind kind{};
    enum class Stage : uint8_t { waiting, running, done } stage{};
    float start = 0;
    float seconds = 0;
    Vec goal;
    Vec from;
    ease::Curve curve = nullptr;
    float* value = nullptr;
    Callback<void()> callback;
  };

  InplaceVector<Step, 12> steps;
  float seconds = 0;  ///< Of one repetition.
  int times = 1;

  /// Adds the other's steps, starting at `start`.
  void add(const Motion& other, float start);
};

Motion move_to(Vec position, float seconds, ease::Curve curve = ease::out);
Motion move_by(Vec offset, float seconds, ease::Curve curve = ease::out);
Motion scale_to(Vec scale, float seconds, ease::Curve curve = ease::out);
Motion scale_to(float scale, float seconds, ease::Curve curve = ease::out);
Motion fade_to(float alpha, float seconds, ease::Curve curve = ease::linear);
Motion rotate_by(float angle, float seconds, ease::Curve curve = ease::out);
/// Changes any number that lives as long as the node.
Motion tween(float& value, float goal, float seconds, ease::Curve curve = ease::out);
/// No frame is drawn for a motion that is only waiting.
Motion delay(float seconds);
Motion call(Callback<void()> callback);
/// Only the outermost motion can repeat forever.
Motion repeat(Motion motion, int times = Motion::forever);

Motion sequence(const auto&... motions) {
  Motion all;
  (all.add(motions, all.seconds), ...);
  return all;
}
Motion parallel(const auto&... motions) {
  Motion all;
  (all.add(motions, 0), ...);
  return all;
}

/// The motions that are under way on a stage.
class Actions {
 public:
  void start(Node& node, const Motion& motion);
  void stop(const Node& node);

  /// Moves the clocks of active nodes on, changing nothing else.
  void pass(float seconds);
  /// Brings the nodes up to their clocks.
  void apply();
  /// Seconds until `apply` has something to do: 0 during a change, and infinity if never.
  float next_change() const;

 private:
  struct Running {
    Node* node;  // Null once it has ended.
    float elapsed;
    Motion motion;
  };

  void apply(size_t index);

  std::vector<Running> running_;
};

}  // namespace arcade
