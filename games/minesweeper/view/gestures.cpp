#include "view/gestures.h"

namespace arcade::minesweeper {
namespace {

constexpr double long_press_ms = 300;
/// A press that wanders farther is a drag.
constexpr float slop = 11;

}  // namespace

Gestures::Gestures(Parent parent, Camera& camera, Cell cells)
    : Node(parent), camera_(camera), cells_(cells) {
  takes_pointer = true;
}

bool Gestures::on_pointer(const Pointer& pointer) {
  keyboard_ = false;
  if (pointer.phase == Pointer::Phase::wheel) {
    camera_.drag({}, 1 - std::clamp(pointer.wheel / 600, -0.25F, 0.2F), pointer.at);
  } else if (pointer.touch) {
    on_touch(pointer);
  } else {
    on_mouse(pointer);
  }
  on_aim();
  return true;
}

void Gestures::on_touch(const Pointer& pointer) {
  if (pointer.phase == Pointer::Phase::down) {
    fingers_.push_back({pointer.id, pointer.at});
    // Neither a pinch nor a finger that catches the moving board must ever dig.
    panning_ = fingers_.size() > 1 || camera_.rushing();
    pressing_ = panning_ ? Click::none : Click::main;
    aimed_ = camera_.cell_at(pointer.at);
    holding_ = can_hold(aimed_);
    pressed_ms_ = stage().now_ms();
    recent_ = {};
    wake();
  } else if (pointer.ends()) {
    fingers_.erase_if([&](const Finger& finger) { return finger.id == pointer.id; });
    if (pointer.phase == Pointer::Phase::up) release();
    pressing_ = Click::none;
    aimed_ = {-1, -1};
  } else if (pointer.phase == Pointer::Phase::move && fingers_.size() > 1) {
    pinch(pointer);
  } else if (pointer.phase == Pointer::Phase::move) {
    fingers_[0].at = pointer.at;
    pan(pointer);
  }
}

void Gestures::on_mouse(const Pointer& pointer) {
  constexpr int both = Pointer::primary | Pointer::secondary;
  const int before = std::exchange(buttons_, pointer.ends() ? 0 : pointer.buttons);
  const int pressed = buttons_ & ~before;
  aimed_ = pointer.phase == Pointer::Phase::leave ? Cell{-1, -1} : camera_.cell_at(pointer.at);
  holding_ = false;
  if (pointer.phase == Pointer::Phase::cancel) pressing_ = Click::none;

  if (pressed != 0) {
    panning_ = false;
    const bool chord = (buttons_ & both) == both || (buttons_ & Pointer::middle) != 0;
    pressing_ = chord ? Click::chord : pressed == Pointer::primary ? Click::main : Click::none;
    if (pressing_ == Click::none) on_click(Click::other, aimed_);
  } else if (buttons_ != before) {
    release();
  } else if (buttons_ != 0 && camera_.zoomed()) {
    // With the whole board in sight the press follows the mouse instead, as quick players expect.
    pan(pointer);
  }
}

void Gestures::pan(const Pointer& pointer) {
  if (!panning_ && length(pointer.at - pointer.start) < slop) return;
  camera_.drag(std::exchange(panning_, true) ? pointer.step : pointer.at - pointer.start);
  pressing_ = Click::none;
  const double since_ms = stage().now_ms() - std::exchange(panned_ms_, stage().now_ms());
  recent_ = (recent_ * saturate(1 - (static_cast<float>(since_ms) / 100))) + pointer.step;
}

void Gestures::pinch(const Pointer& pointer) {
  const auto span = [this] { return length(fingers_[0].at - fingers_[1].at) + 1; };
  const auto middle = [this] { return lerp(fingers_[0].at, fingers_[1].at, 0.5F); };
  const float span_before = span();
  const Vec middle_before = middle();
  for (Finger& finger : fingers_) {
    if (finger.id == pointer.id) finger.at = pointer.at;
  }
  camera_.drag(middle() - middle_before, span() / span_before, middle_before);
}

void Gestures::release() {
  if (pressing_ != Click::none) {
    on_click(std::exchange(pressing_, Click::none), aimed_);
  } else if (panning_ && stage().now_ms() - panned_ms_ < 60) {
    camera_.fling(recent_);
  }
}

bool Gestures::on_key(const Key& key) {
  const auto step = key.direction();
  const Click click = key.confirms()       ? Click::main
                      : key.code == "KeyF" ? Click::other
                                           : Click::none;
  if (!key.down || (!step && click == Click::none)) return false;

  const bool aiming = aimed_.x >= 0;
  const Cell to = aiming ? aimed_ + camera_.turned(step.value_or(Cell{})) : cells_ / 2;
  aimed_ = {floor_mod(to.x, cells_.x), floor_mod(to.y, cells_.y)};
  keyboard_ = true;
  camera_.keep_in_sight(aimed_);
  if (aiming && !step && !key.repeat) on_click(click, aimed_);
  return true;
}

float Gestures::held_share() const {
  if (!holding_ || pressing_ == Click::none) return 0;
  return static_cast<float>((stage().now_ms() - pressed_ms_) / long_press_ms);
}

bool Gestures::update(float /*seconds*/) {
  if (held_share() >= 1) {
    pressing_ = Click::none;
    stage().speaker.vibrate(20);
    on_click(Click::other, aimed_);
    on_aim();
  }
  return holding_ && pressing_ != Click::none;
}

/// A ring that fills, wide enough to show around the finger. A mere tap never sees it.
void Gestures::draw(Painter& painter) const {
  const float share = (held_share() - 0.3F) / 0.7F;
  if (share <= 0) return;
  draw_arc(painter, camera_.centre_of(aimed_), 38, 9, colour::ink.faded(0.45F));
  draw_arc(painter, camera_.centre_of(aimed_), 38, 6, colour::white, saturate(share));
}

}  // namespace arcade::minesweeper
