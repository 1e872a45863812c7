#include "engine/shell/round_scene.h"

namespace arcade {

RoundScene::RoundScene(Parent parent, Shell& shell) : Node(parent), shell_(shell), world_(add()) {
  // Otherwise the menus' text would fill the cache, and it would be emptied in mid-play.
  stage().forget_text();
}

RoundScene::~RoundScene() {
  if (shell_.view == view_) shell_.view = nullptr;
}

void RoundScene::show(Round& round) {
  if (view_) view_->remove();
  shell_.view = view_ = &cartridge().add_view(world_, round);
  round.listen(view_);
  stage().request_layout();
}

void RoundScene::draw(Painter& painter) const {
  painter.gradient(stage().screen().whole(), cartridge().look.sky_top, cartridge().look.sky_bottom);
}

}  // namespace arcade
