#include "engine/ui/scroller.h"

#include <cmath>

#include "engine/scene/stage.h"

namespace arcade {

bool Scroller::on_pointer(const Pointer& pointer) {
  using Phase = Pointer::Phase;
  const auto since_ms = static_cast<float>(stage().now_ms() - moved_at_ms_);
  held_ = pointer.phase == Phase::down || pointer.phase == Phase::move;
  if (held_) moved_at_ms_ = stage().now_ms();
  // A touch that stops a fling is no tap.
  if (pointer.phase == Phase::down) dragged_ = std::abs(std::exchange(speed_, 0)) > 100;
  if (pointer.phase == Phase::move) {
    dragged_ |= length(pointer.at - pointer.start) > 8;
    if (since_ms > 0) speed_ = lerp(speed_, -1000 * pointer.step.y / since_ms, 0.5F);
  }
  move(pointer.wheel - pointer.step.y);
  wake();
  if (pointer.ends() && (since_ms > 80 || !dragged_)) speed_ = 0;
  if (pointer.phase == Phase::up && !dragged_) tapped(pointer.at);
  return true;
}

bool Scroller::update(float seconds) {
  if (held_) return false;
  move(speed_ * seconds);
  speed_ *= saturate(1 - (3 * seconds));
  return std::abs(speed_) > 10;
}

void Scroller::move(float by) {
  const float wanted = scroll_ + by;
  scroll_ = std::clamp(wanted, 0.F, std::max(0.F, overhang()));
  if (scroll_ != wanted) speed_ = 0;
}

}  // namespace arcade
