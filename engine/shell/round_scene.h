#pragma once

#include "engine/shell/shell.h"

namespace arcade {

/// A scene that shows a round through the game's view.
class RoundScene : public Node {
 public:
  RoundScene(Parent parent, Shell& shell);
  ~RoundScene() override;

  void draw(Painter& painter) const override;

 protected:
  /// Replaces the view with one made from the round as it now is.
  void show(Round& round);

  Shell& shell_;
  Node& world_;  ///< Holds the round and its view. Disabling it freezes both.
  AnyView* view_ = nullptr;
};

}  // namespace arcade
