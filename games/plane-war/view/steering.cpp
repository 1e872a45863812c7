#include "view/steering.h"

#include "rules/plane.h"

namespace arcade::plane_war {
namespace {

/// A finger that lands within its radius would hide the plane, which then moves clear above it.
constexpr float thumb_radius = 50;
constexpr float thumb_clearance = 80;

Cell whole_units(Vec point) {
  return {static_cast<int>(__builtin_rintf(point.x)), static_cast<int>(__builtin_rintf(point.y))};
}

}  // namespace

void Steering::feel(const Pointer& pointer, const Plane& plane) {
  using Phase = Pointer::Phase;
  if (pointer.phase == Phase::leave || pointer.phase == Phase::wheel) return;
  if (pointer.phase == Phase::cancel) {
    *this = {};
  } else if (!pointer.touch) {
    goal_ = pointer.at;
  } else if (pointer.phase == Phase::down) {
    finger_ = pointer.id;
    goal_ = to_vec(plane.body.at);
    if (length(pointer.at - *goal_) < thumb_radius) goal_->y = pointer.at.y - thumb_clearance;
  } else if (finger_.value_or(pointer.id) == pointer.id && goal_) {
    finger_ = pointer.ends() ? std::nullopt : std::optional(pointer.id);
    // Travel past an edge is forgotten, so that the plane turns back as soon as the finger does.
    const Vec least = to_vec(keep_inside({0, 0}));
    const Vec most = to_vec(field_size) - least;
    const Vec moved = *goal_ + pointer.step;
    goal_ = {std::clamp(moved.x, least.x, most.x), std::clamp(moved.y, least.y, most.y)};
  }
}

bool Steering::feel(const Key& key) {
  const auto direction = key.direction();
  if (direction && key.pressed()) {
    goal_.reset();
    tapped_ += *direction;
  }
  return direction.has_value();
}

Rules::Action Steering::next(const State& state, Cell held_direction) {
  const Cell tapped = std::exchange(tapped_, {});
  const auto axis = [](int held, int tap) { return held != 0 ? held : std::clamp(tap, -1, 1); };
  const Cell heading{axis(held_direction.x, tapped.x), axis(held_direction.y, tapped.y)};
  if (heading != Cell{}) goal_.reset();
  return goal_ ? Rules::follow(state, whole_units(*goal_))
               : Rules::Action{Rules::Verb::head, heading};
}

}  // namespace arcade::plane_war
