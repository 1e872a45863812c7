#pragma once

#include "engine/ui/button.h"

namespace arcade::tower_defence {

/// A button for something that costs gold. It can be pressed even when that is too dear, so that
/// the player is told why.
class PriceButton : public Button {
 public:
  using Button::Button;

  /// Under the mouse or a finger.
  bool browsed = false;

  bool on_pointer(const Pointer& pointer) override;

 protected:
  /// Darkens what has been drawn of the face.
  void dim(Painter& painter) const;
  /// A coin and an amount, centred. An amount beyond the purse is red and has no coin.
  static void draw_price(Painter& painter, Vec at, int32_t price, int32_t purse, float text_size);
  /// Its key, in the corner, unless the player uses a finger.
  void draw_shortcut(Painter& painter) const;
};

}  // namespace arcade::tower_defence
