#pragma once

#include "view/camera.h"

namespace arcade::minesweeper {

enum class Click : uint8_t {
  none,
  main,   ///< A tap, the left button or Space.
  other,  ///< A long press, the right button or F.
  chord,  ///< The middle button, or both the others.
};

/// Turns fingers, the mouse and keys into clicks on cells and moves of the camera.
class Gestures : public Node {
 public:
  Gestures(Parent parent, Camera& camera, Cell cells);

  /// The cell may be off the board.
  Callback<void(Click, Cell)> on_click;
  /// `aimed` or `pressing` may have changed.
  Callback<void()> on_aim;
  /// Whether a long press on this cell would do anything.
  Callback<bool(Cell)> can_hold;

  /// The cell under the finger, the mouse or the keys' cursor.
  Cell aimed() const { return aimed_; }
  /// What a release would do there.
  Click pressing() const { return pressing_; }
  bool keyboard() const { return keyboard_; }

  bool on_pointer(const Pointer& pointer) override;
  bool on_key(const Key& key) override;
  bool update(float seconds) override;
  void draw(Painter& painter) const override;

 private:
  struct Finger {
    int id;
    Vec at;
  };

  void on_touch(const Pointer& pointer);
  void on_mouse(const Pointer& pointer);
  void pan(const Pointer& pointer);
  void pinch(const Pointer& pointer);
  void release();
  /// From 0 to 1, during a long press.
  float held_share() const;

  Camera& camera_;
  Cell cells_;
  Cell aimed_{-1, -1};
  Click pressing_ = Click::none;
  bool keyboard_ = false;
  uint8_t buttons_ = 0;

  InplaceVector<Finger, 10> fingers_;
  bool holding_ = false;
  bool panning_ = false;
  double pressed_ms_ = 0;
  Vec recent_;  ///< The last tenth of a second's pan, roughly.
  double panned_ms_ = 0;
};

}  // namespace arcade::minesweeper
