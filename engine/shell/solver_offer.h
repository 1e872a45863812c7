#pragma once

#include "engine/shell/shell.h"
#include "engine/ui/menu.h"

namespace arcade {

/// The result's button that has the solver play from the view's `puzzle`, and opens the viewer on
/// it.
class SolverOffer : public Node {
 public:
  SolverOffer(Parent parent, Shell& shell, Dialog& dialog, int64_t player_score);

 private:
  void press();
  void receive(const Reply& reply);

  Shell& shell_;
  Button& button_;
  Takeover takeover_;
  std::unique_ptr<AnyMatch> waiting_;  // While the solver thinks.
  Bytes replay_;
};

}  // namespace arcade
