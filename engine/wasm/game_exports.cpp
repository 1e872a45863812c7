// The doors that a game's module has beside those of every window.

#include "engine/match/playback.h"
#include "engine/shell/shell.h"
#include "engine/wasm/window.h"

namespace arcade {

App& start_app(Node& root, std::string launch) { return root.add<Shell>(std::move(launch)); }

extern "C" {

bool ARCADE_EXPORT(prefers_webgl)() { return cartridge().look.renderer == Renderer::webgl; }

/// Takes a replay, and opens the viewer on it.
void ARCADE_EXPORT(watch)() {
  const ByteSpan file = as_bytes(window().inbox);
  static_cast<Shell*>(window().app)->watch({file.begin(), file.end()});
}

/// Takes a replay, and gives the hash of the state at its end, to compare with the server's.
const char* ARCADE_EXPORT(hash_replay)() {
  const auto match = replay_match(cartridge().rulebook, as_bytes(window().inbox));
  std::string hash;
  if (match) append_unsigned(hash, (*match)->hash());
  return window().answer(hash);
}

}  // extern "C"

}  // namespace arcade
