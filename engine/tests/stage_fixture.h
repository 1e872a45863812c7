#pragma once

#include <gtest/gtest.h>

#include "engine/scene/stage.h"
#include "fake_host.h"

namespace arcade {

class OnStage : public testing::Test {
 protected:
  OnStage() {
    fake_host() = {};
    stage.resize({360, 600}, {360, 600}, {});
    stage.attach_renderer(true);
  }

  /// One frame, this long after the last. Gives the wait until the next.
  float frame(double seconds = 1. / 60) {
    stage.set_time(stage.now_ms() + (seconds * 1000));
    return stage.frame();
  }

  Stage stage;
  Node& scene = stage.show<Node>();
};

}  // namespace arcade
