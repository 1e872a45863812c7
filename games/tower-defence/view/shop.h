#pragma once

#include "view/price_button.h"
#include "view/selection.h"

namespace arcade::tower_defence {

/// The bar of six towers. While a tower on the field is chosen, it offers to upgrade or sell that.
class Shop : public Node {
 public:
  Shop(Parent parent, const State& state, const Selection& selection);

  Callback<void(TowerKind)> on_pick;
  /// A card is dragged to a point of the screen, and perhaps let go there.
  Callback<void(TowerKind, Vec at, bool dropped)> on_drag;
  Callback<void()> on_upgrade;
  Callback<void()> on_sell;

  void place(const Rect& area);
  /// Follows the selection.
  void refresh();
  PriceButton& card(int kind) const { return *static_cast<PriceButton*>(cards_.children()[kind]); }

  void draw(Painter& painter) const override;

 private:
  class Card;
  class Offer;

  const State& state_;
  const Selection& selection_;
  Node& cards_;
  Node& upgrade_;
  Node& sell_;
  Rect about_;  ///< Where the chosen tower is described.
};

}  // namespace arcade::tower_defence
