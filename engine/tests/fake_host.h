#pragma once

#include <string>
#include <vector>

#include "engine/render/draw_list.h"

namespace arcade {

/// What the engine has asked of its host, in tests that have no browser.
struct FakeHost {
  int frames = 0;
  std::vector<Quad> quads;
  std::vector<PixelBox> dirty;
  std::vector<std::string> texts_drawn;
  int sounds_added = 0;
  int sounds_played = 0;
};

FakeHost& fake_host();

}  // namespace arcade
