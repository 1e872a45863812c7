// The doors of a game's module. hosts/common/game.ts is the other side.

#include "engine/match/playback.h"
#include "engine/shell/inspect.h"
#include "engine/shell/shell.h"

namespace arcade {
namespace {

/// The one window of this instance of the module.
struct Window {
  Stage stage;
  Shell* shell = nullptr;
  std::string inbox;
  std::string answer;
  float frame_ms = 0;
};

Window& window() {
  static Window only;
  return only;
}

Stage& stage_at(double now_ms) {
  window().stage.set_time(now_ms);
  return window().stage;
}

const char* answer(std::string text) { return (window().answer = std::move(text)).c_str(); }

}  // namespace

extern "C" {

/// Where the host writes the bytes that its next call takes.
char* ARCADE_EXPORT(inbox)(size_t size) {
  window().inbox.resize(size);
  return window().inbox.data();
}

bool ARCADE_EXPORT(prefers_webgl)() { return cartridge().look.renderer == Renderer::webgl; }

void ARCADE_EXPORT(attach_renderer)(bool repaints_parts) {
  window().stage.attach_renderer(repaints_parts);
}

void ARCADE_EXPORT(resize)(float width, float height, int pixel_width, int pixel_height, float left,
                           float top, float right, float bottom) {
  window().stage.resize({width, height}, {pixel_width, pixel_height}, {left, top, right, bottom});
}

/// Takes the launch, as JSON.
void ARCADE_EXPORT(start)(double now_ms) {
  Stage& stage = stage_at(now_ms);
  window().shell = &stage.root().add<Shell>(window().inbox);
  stage.debug_overlay = [](Painter& painter, const DrawList& frame,
                           const DirtyRects::Boxes& dirty) {
    draw_debug_overlay(painter, window().stage.screen(), frame, dirty, window().frame_ms);
  };
}

float ARCADE_EXPORT(frame)(double now_ms, float last_frame_ms) {
  window().frame_ms = last_frame_ms;
  return stage_at(now_ms).frame();
}

void ARCADE_EXPORT(pointer)(double now_ms, Pointer::Phase phase, int id, bool touch,
                            uint8_t buttons, float x, float y, float wheel) {
  Stage& stage = stage_at(now_ms);
  if (phase == Pointer::Phase::down) window().shell->note_gesture();
  stage.pointer(
      {.phase = phase, .id = id, .touch = touch, .buttons = buttons, .at = {x, y}, .wheel = wheel});
}

/// Takes the key's code, and says whether the game used it.
bool ARCADE_EXPORT(key)(double now_ms, bool down, bool repeat) {
  Stage& stage = stage_at(now_ms);
  if (down) window().shell->note_gesture();
  return stage.key({window().inbox, down, repeat});
}

void ARCADE_EXPORT(focus)(double now_ms, bool focused) {
  stage_at(now_ms);
  window().shell->set_focus(focused);
}

/// Takes the body of the answer to a `host::call`.
void ARCADE_EXPORT(reply)(double now_ms, int id, int status) {
  stage_at(now_ms).bus.publish(Reply{status, window().inbox}, id);
}

/// Takes a replay, and opens the viewer on it.
void ARCADE_EXPORT(watch)() {
  const ByteSpan file = as_bytes(window().inbox);
  window().shell->watch({file.begin(), file.end()});
}

const char* ARCADE_EXPORT(describe)() { return answer(describe_screen(*window().shell)); }

/// Takes a replay, and gives the hash of the state at its end, to compare with the server's.
const char* ARCADE_EXPORT(hash_replay)() {
  const auto match = replay_match(cartridge().rulebook, as_bytes(window().inbox));
  std::string hash;
  if (match) append_unsigned(hash, (*match)->hash());
  return answer(hash);
}

}  // extern "C"

}  // namespace arcade
