#include "rules/keypad.h"

#include <utility>

#include "rules/field.h"

namespace arcade::blocks {
namespace {

/// Returns false if the tick already has an order of this sort.
bool add_order(Orders& orders, Move move) {
  switch (move) {
    case Move::left:
    case Move::right:
      if (orders.shift != 0) return false;
      orders.shift = move == Move::left ? -1 : 1;
      return true;
    case Move::cw:
    case Move::ccw:
      if (orders.turn) return false;
      orders.turn = move;
      return true;
    case Move::soft: return !std::exchange(orders.soft, true);
    case Move::hard: return !std::exchange(orders.hard, true);
    case Move::hold: return !std::exchange(orders.hold, true);
  }
  return false;
}

}  // namespace

bool Keypad::press(Move move) {
  if (held(move) || presses_.full()) return false;
  held_[static_cast<int>(move)] = true;
  presses_.push_back(move);
  return true;
}

bool Keypad::release(Move move) { return std::exchange(held_[static_cast<int>(move)], false); }

bool Keypad::adjust(Handling handling) {
  return handling.valid() && std::exchange(handling_, handling) != handling;
}

Orders Keypad::tick() {
  Orders orders;
  // Presses that a slow frame has bunched up wait for the next tick, so that none is lost.
  while (!presses_.empty() && add_order(orders, presses_[0])) presses_.erase(0);
  orders.soft |= held(Move::soft);
  if (orders.shift == 0) {
    orders.shift = repeat();
  } else {
    direction_ = orders.shift;
    charge_ = 0;
  }
  return orders;
}

bool Keypad::holds_toward(int32_t direction) const {
  return direction != 0 && held(direction < 0 ? Move::left : Move::right);
}

int32_t Keypad::repeat() {
  if (!holds_toward(direction_)) {
    direction_ = holds_toward(-direction_) ? -direction_ : 0;
    charge_ = 0;
    return 0;
  }
  const int32_t past_delay = ++charge_ - handling_.das;
  if (past_delay < 0) return 0;
  if (handling_.arr == 0) return direction_ * columns;
  return past_delay % handling_.arr == 0 ? direction_ : 0;
}

}  // namespace arcade::blocks
