#include "rules/rules.h"

#include <algorithm>

namespace arcade::starter {
namespace {

using Kind = Rules::Event::Kind;

constexpr int32_t streak_to_grow = 3;
constexpr Fixed growth = 10_fx;

/// The next layer comes from either side, faster as the cake rises.
void serve(Rules::State& state, Rng& course) {
  const int32_t side = course.below(2) == 0 ? -1 : 1;
  const Fixed pace = 2.2_fx + (0.07_fx * std::min(state.height, 50));
  state.slider = state.top().moved(reach * side);
  state.speed = pace * -side;
  state.arrived = false;
}

Layer widened(Layer layer) {
  const Fixed gain = std::min(growth, full_width - layer.width()) / 2;
  return {layer.left - gain, layer.right + gain};
}

}  // namespace

Rules::State Rules::start(const RoundSetup&, Random& random) {
  State state;
  serve(state, random.course);
  return state;
}

bool Rules::apply(State& state, Action, Random& random, Events<Event>& events) {
  // So that a double tap does not throw the next layer away.
  if (!state.arrived) return false;

  const Layer top = state.top();
  const Layer slider = state.slider;
  const bool perfect = abs(state.offset()) <= tolerance;
  Layer kept{std::max(top.left, slider.left), std::min(top.right, slider.right)};
  if (!perfect && kept.width() <= 0_fx) {
    state.missed = true;
    events.push({Kind::missed, 0, slider});
    return true;
  }

  state.streak = perfect ? state.streak + 1 : 0;
  const int32_t points = 10 + (10 * std::min(state.streak, 5));
  if (perfect) {
    kept = state.streak >= streak_to_grow ? widened(top) : top;
    events.push({Kind::perfect, points});
  } else {
    const Layer lost =
        slider.left < top.left ? Layer{slider.left, top.left} : Layer{top.right, slider.right};
    events.push({Kind::trimmed, points, lost});
  }

  if (state.tower.full()) state.tower.erase(0);
  state.tower.push_back(kept);
  state.score += points;
  ++state.height;
  serve(state, random.course);
  return true;
}

void Rules::tick(State& state, Random&, Events<Event>&) {
  if (abs(state.offset() + state.speed) > reach) state.speed = -state.speed;
  state.slider = state.slider.moved(state.speed);
  if (abs(state.offset()) < state.top().width() + tolerance) state.arrived = true;
}

}  // namespace arcade::starter
