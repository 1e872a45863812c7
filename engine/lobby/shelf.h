#pragma once

#include <optional>
#include <vector>

#include "engine/lobby/lobby.h"
#include "engine/ui/scroller.h"

namespace arcade {

/// The games' covers, in as many columns as fit.
class Shelf : public Scroller {
 public:
  Shelf(Parent parent, Lobby& lobby);

  void draw(Painter& painter) const override;
  void late_update() override { place_markers(); }
  void layout(const Screen& screen) override;

 private:
  struct Card {
    Json game;
    std::string id;
    std::string title;
    std::optional<Picture> cover;
    Node* marker;  // Lets a test find the card.
  };

  Rect card_box(size_t index) const;
  void place_markers();
  float overhang() const override;
  void tapped(Vec at) override;

  Lobby& lobby_;
  std::vector<Card> cards_;
};

}  // namespace arcade
