#pragma once

#include "engine/shell/shell.h"
#include "engine/ui/menu.h"

namespace arcade {

/// The cover, the choice of a mode, and Play.
class TitleScene : public Menu {
 public:
  TitleScene(Parent parent, Shell& shell);

  void layout(const Screen& screen) override;
  void draw(Painter& painter) const override;

 private:
  void add_mode_picker();
  void add_tools();
  void draw_poster(Painter& painter) const;
  void draw_mode(Painter& painter) const;
  void turn_mode(int by);

  Shell& shell_;
  Node& poster_;
  Node& panel_;
  Button* exit_ = nullptr;
  std::optional<Outcome> best_;
};

}  // namespace arcade
