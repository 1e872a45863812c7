#include "engine/input/input.h"

#include <cmath>

namespace arcade {

bool Key::confirms() const { return code == "Space" || code.ends_with("Enter"); }

std::optional<Cell> Key::direction() const {
  if (code == "ArrowLeft" || code == "KeyA") return Cell{-1, 0};
  if (code == "ArrowRight" || code == "KeyD") return Cell{1, 0};
  if (code == "ArrowUp" || code == "KeyW") return Cell{0, -1};
  if (code == "ArrowDown" || code == "KeyS") return Cell{0, 1};
  return std::nullopt;
}

std::optional<Cell> Swipe::feed(const Pointer& pointer) {
  if (pointer.phase == Pointer::Phase::down) {
    from_ = pointer.at;
    spent_ = false;
  }
  if (spent_ || (pointer.phase != Pointer::Phase::move && pointer.phase != Pointer::Phase::up)) {
    return std::nullopt;
  }
  const Vec moved = pointer.at - from_;
  const bool sideways = std::abs(moved.x) > std::abs(moved.y);
  const float along = sideways ? moved.x : moved.y;
  if (std::abs(along) < distance) return std::nullopt;
  from_ = pointer.at;
  spent_ = !chained;
  const int sign = along > 0 ? 1 : -1;
  return sideways ? Cell{sign, 0} : Cell{0, sign};
}

}  // namespace arcade
