#include "engine/scene/actions.h"

#include <limits>

#include "engine/scene/node.h"

namespace arcade {
namespace {

using Step = Motion::Step;

Motion single(const Step& step) { return {.steps = {step}, .seconds = step.seconds}; }

Motion change(Step::Kind kind, Vec goal, float seconds, ease::Curve curve, float* value = nullptr) {
  return single({.kind = kind, .seconds = seconds, .goal = goal, .curve = curve, .value = value});
}

void set_progress(Step& step, Node& node, float progress) {
  Vec* pair = step.kind == Step::Kind::scale_to ? &node.scale : &node.position;
  float* number = step.value;
  if (step.kind == Step::Kind::fade_to) number = &node.alpha;
  if (step.kind == Step::Kind::rotate_by) number = &node.angle;

  if (step.stage == Step::Stage::waiting) step.from = number ? Vec{*number, 0} : *pair;
  const bool relative = step.kind == Step::Kind::move_by || step.kind == Step::Kind::rotate_by;
  const Vec goal = relative ? step.from + step.goal : step.goal;
  const Vec now = progress < 1 ? lerp(step.from, goal, step.curve(progress)) : goal;
  if (number) {
    *number = now.x;
  } else {
    *pair = now;
  }
}

}  // namespace

void Motion::add(const Motion& other, float start) {
  expect(other.times != forever);
  for (int time = 0; time < other.times; ++time, start += other.seconds) {
    for (const Step& step : other.steps) steps.push_back(step).start += start;
  }
  seconds = std::max(seconds, start);
}

Motion move_to(Vec position, float seconds, ease::Curve curve) {
  return change(Step::Kind::move_to, position, seconds, curve);
}
Motion move_by(Vec offset, float seconds, ease::Curve curve) {
  return change(Step::Kind::move_by, offset, seconds, curve);
}
Motion scale_to(Vec scale, float seconds, ease::Curve curve) {
  return change(Step::Kind::scale_to, scale, seconds, curve);
}
Motion scale_to(float scale, float seconds, ease::Curve curve) {
  return scale_to({scale, scale}, seconds, curve);
}
Motion fade_to(float alpha, float seconds, ease::Curve curve) {
  return change(Step::Kind::fade_to, {alpha}, seconds, curve);
}
Motion rotate_by(float angle, float seconds, ease::Curve curve) {
  return change(Step::Kind::rotate_by, {angle}, seconds, curve);
}
Motion tween(float& value, float goal, float seconds, ease::Curve curve) {
  return change(Step::Kind::tween, {goal}, seconds, curve, &value);
}
Motion delay(float seconds) { return {.seconds = seconds}; }
Motion call(Callback<void()> callback) {
  return single({.kind = Step::Kind::call, .callback = callback});
}
Motion repeat(Motion motion, int times) {
  motion.times = times;
  return motion;
}

void Actions::start(Node& node, const Motion& motion) {
  running_.reserve(64);
  if (motion.times != 0) running_.push_back({&node, 0, motion});
}

void Actions::stop(const Node& node) {
  for (Running& running : running_) {
    if (running.node == &node) running.node = nullptr;
  }
}

void Actions::pass(float seconds) {
  for (Running& running : running_) {
    if (running.node && running.node->active()) running.elapsed += seconds;
  }
}

void Actions::apply() {
  for (size_t index = 0; index < running_.size(); ++index) apply(index);
  std::erase_if(running_, [](const Running& running) { return !running.node; });
}

// Goes by index throughout, since a callback may start motions and so move them all in memory.
void Actions::apply(size_t index) {
  for (int next = 0;; ++next) {
    Running& running = running_[index];
    if (!running.node || !running.node->active()) return;
    Motion& motion = running.motion;
    if (next == motion.steps.size()) {
      if (running.elapsed < motion.seconds) return;
      if (motion.times != Motion::forever) --motion.times;
      if (motion.times == 0) running.node = nullptr;
      // After a stall it goes on from here, and does not race through what it missed.
      running.elapsed = std::min(running.elapsed - motion.seconds, motion.seconds / 2);
      for (Step& step : motion.steps) step.stage = Step::Stage::waiting;
      return;
    }
    Step& step = motion.steps[next];
    if (step.stage == Step::Stage::done || running.elapsed < step.start) continue;
    const bool ends = running.elapsed >= std::min(step.start + step.seconds, motion.seconds);
    if (!step.callback) {
      set_progress(step, *running.node, ends ? 1 : (running.elapsed - step.start) / step.seconds);
    }
    step.stage = ends ? Step::Stage::done : Step::Stage::running;
    if (step.callback) step.callback();
  }
}

float Actions::next_change() const {
  float wait = std::numeric_limits<float>::infinity();
  for (const Running& running : running_) {
    if (!running.node || !running.node->active()) continue;
    wait = std::min(wait, running.motion.seconds - running.elapsed);
    for (const Step& step : running.motion.steps) {
      if (step.stage != Step::Stage::done) wait = std::min(wait, step.start - running.elapsed);
    }
  }
  return std::max(wait, 0.F);
}

}  // namespace arcade
