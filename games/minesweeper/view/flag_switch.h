#pragma once

#include "art.h"
#include "engine/shell/view.h"

namespace arcade::minesweeper {

/// Chooses whether a tap digs or plants a flag. A long press does the other.
class FlagSwitch : public Button {
 public:
  explicit FlagSwitch(Parent parent)
      : Button(parent, {"flag switch", {}, nullptr, rgb(0x8a5634), {}, "KeyX"}, [this] {
          flags_ = !flags_;
          run(tween(knob_, flags_ ? 1 : -1, 0.2F, ease::back_out));
        }) {}

  bool flags() const { return flags_; }
  void set_upright(bool upright) { size = upright ? Vec{58, 124} : Vec{140, 58}; }

 private:
  void draw_face(Painter& painter) const override {
    const bool upright = size.y > size.x;
    const Vec travel = upright ? Vec{0, 28} : Vec{32, 0};
    draw_slab(painter, Rect::around(travel * knob_, upright ? Vec{48, 54} : Vec{64, 44}), 12,
              colour::paper, 3);
    for (const float side : {-1.F, 1.F}) {
      const float zoom = 0.9F + (0.15F * side * knob_);
      painter.draw(side < 0 ? art::spade : art::flag[0], {travel * side, {zoom, zoom}});
    }
  }

  bool flags_ = false;
  float knob_ = -1;
};

}  // namespace arcade::minesweeper
