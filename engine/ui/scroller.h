#pragma once

#include "engine/scene/node.h"

namespace arcade {

/// A list that is dragged, flung or wheeled up and down. It draws nothing itself.
class Scroller : public Node {
 public:
  explicit Scroller(Parent parent) : Node(parent) { takes_pointer = true; }

  bool on_pointer(const Pointer& pointer) override;
  bool update(float seconds) override;

 protected:
  /// How far the list has moved up.
  float scroll() const { return scroll_; }
  void set_scroll(float scroll) { scroll_ = scroll; }
  /// How much longer the list is than its window.
  virtual float overhang() const = 0;
  virtual void tapped(Vec /*at*/) {}

 private:
  void move(float by);

  float scroll_ = 0;
  float speed_ = 0;  // Units a second.
  double moved_at_ms_ = 0;
  bool held_ = false;
  bool dragged_ = false;
};

}  // namespace arcade
