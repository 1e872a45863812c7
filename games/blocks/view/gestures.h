#pragma once

#include "engine/shell/view.h"
#include "rules/keypad.h"

namespace arcade::blocks {

/// Reads moves out of a finger or the mouse: a drag carries the piece, a tap turns it, a flick
/// down drops it and a flick up holds it. It is meant to be a child of the well, in whose units
/// it measures.
class Gestures : public Node {
 public:
  Gestures(Parent parent, Callback<void(Move)> make_move);

  /// Keeps the rest of a stroke from dropping a piece that it did not begin on.
  void piece_changed() { stroke_.stale = true; }

  bool on_pointer(const Pointer& pointer) override;

 private:
  struct Stroke {
    bool down = false;
    int finger = 0;
    bool dragged = false;
    bool stale = false;
    Vec unspent;      // Travel that has not yet made a step.
    float flick = 0;  // Recent travel downward, which fades with time.
    double felt_ms = 0;
  };

  void drag(const Pointer& pointer);
  void lift();

  Callback<void(Move)> make_move_;
  Stroke stroke_;
};

}  // namespace arcade::blocks
