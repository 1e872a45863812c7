#pragma once

#include <string>

#include "engine/scene/stage.h"

namespace arcade {

class App;

/// The one window of an instance of a module.
struct Window {
  Stage stage;
  App* app = nullptr;
  std::string inbox;  ///< The bytes that the host's call takes.
  float frame_ms = 0;

  /// Keeps text for the host to read, up to its zero.
  const char* answer(std::string text) { return (answer_text = std::move(text)).c_str(); }
  std::string answer_text;
};

Window& window();

inline Stage& stage_at(double now_ms) {
  window().stage.set_time(now_ms);
  return window().stage;
}

}  // namespace arcade
