#pragma once

#include <vector>

#include "engine/scene/node.h"

namespace arcade {

/// Plays a tune in a loop. It mixes a few notes in each frame, so that none has to wait.
class Jukebox : public Node {
 public:
  Jukebox(Parent parent, const Tune& tune) : Node(parent), tune_(tune) {}

  void set_playing(bool playing);
  bool update(float seconds) override;

 private:
  const Tune& tune_;
  bool playing_ = false;
  int slot_ = -1;
  Score score_;
  std::vector<float> samples_;
};

}  // namespace arcade
