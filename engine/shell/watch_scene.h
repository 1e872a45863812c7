#pragma once

#include "engine/shell/round_scene.h"
#include "engine/shell/watched_round.h"
#include "engine/ui/button.h"

namespace arcade {

/// The replay viewer: the game's own view, with play, pause, speed and a bar to seek by.
class WatchScene : public RoundScene {
 public:
  WatchScene(Parent parent, Shell& shell, Bytes file, const AnyMatch& whole,
             std::optional<Takeover> takeover);

  void layout(const Screen& screen) override;
  bool on_key(const Key& key) override;

 private:
  void leave();
  void toggle();
  void change_pace();

  WatchedRound& round_;
  const AnyView* covered_view_;
  Node& bar_;
  Button& close_;
  Node& scores_;
  Button* pace_ = nullptr;
};

}  // namespace arcade
