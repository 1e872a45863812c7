#pragma once

#include <string>

#include "engine/app/app.h"

namespace arcade {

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

}  // namespace arcade
