#include "view/gestures.h"

#include <cmath>

#include "view/well.h"

namespace arcade::blocks {
namespace {

/// A little under a cell, so that a thumb reaches either wall without stretching.
constexpr float stride = Well::cell_size * 0.85F;
constexpr float tap_slop = 10;
// Together these ask for about 450 units a second at the moment of lifting.
constexpr float flick_memory_ms = 70;
constexpr float flick_travel = 32;

}  // namespace

Gestures::Gestures(Parent parent, Callback<void(Move)> make_move)
    : Node(parent), make_move_(make_move) {
  takes_pointer = true;
}

bool Gestures::on_pointer(const Pointer& pointer) {
  using Phase = Pointer::Phase;
  if (pointer.phase == Phase::down) {
    if (stroke_.down) {
      make_move_(Move::cw);  // The other thumb turns the piece while this one drags it.
    } else {
      stroke_ = {.down = true, .finger = pointer.id, .felt_ms = stage().now_ms()};
    }
    return true;
  }
  if (!stroke_.down || pointer.id != stroke_.finger) return false;
  if (pointer.phase == Phase::move || pointer.phase == Phase::up) drag(pointer);
  if (pointer.phase == Phase::up) lift();
  stroke_.down = !pointer.ends();
  return true;
}

void Gestures::drag(const Pointer& pointer) {
  const double since_ms = stage().now_ms() - std::exchange(stroke_.felt_ms, stage().now_ms());
  stroke_.flick *= flick_memory_ms / (flick_memory_ms + static_cast<float>(since_ms));
  stroke_.dragged |= length(pointer.at - pointer.start) > tap_slop;

  // Each movement counts on one axis alone, so the curve of a flick cannot shift the piece.
  Vec& unspent = stroke_.unspent;
  if (std::abs(pointer.step.x) > std::abs(pointer.step.y)) {
    unspent = {unspent.x + pointer.step.x, 0};
  } else if (!stroke_.stale) {
    unspent.y = std::max(0.F, unspent.y + pointer.step.y);
    stroke_.flick += pointer.step.y;
  }
  for (; unspent.x >= stride; unspent.x -= stride) make_move_(Move::right);
  for (; unspent.x <= -stride; unspent.x += stride) make_move_(Move::left);
  for (; unspent.y >= stride; unspent.y -= stride) make_move_(Move::soft);
}

void Gestures::lift() {
  if (stroke_.stale) return;
  if (!stroke_.dragged) {
    make_move_(Move::cw);
  } else if (std::abs(stroke_.flick) >= flick_travel) {
    make_move_(stroke_.flick > 0 ? Move::hard : Move::hold);
  }
}

}  // namespace arcade::blocks
