// The doors that a module needs to draw. hosts/common/display.ts is the other side.

#include "engine/wasm/window.h"

#include "engine/host/host.h"

namespace arcade {

Window& window() {
  static Window only;
  return only;
}

extern "C" {

void ARCADE_EXPORT(attach_renderer)(bool repaints_parts) {
  window().stage.attach_renderer(repaints_parts);
}

void ARCADE_EXPORT(resize)(float width, float height, int pixel_width, int pixel_height, float left,
                           float top, float right, float bottom) {
  window().stage.resize({width, height}, {pixel_width, pixel_height}, {left, top, right, bottom});
}

void ARCADE_EXPORT(repaint)() { window().stage.repaint_all(); }

float ARCADE_EXPORT(frame)(double now_ms, float last_frame_ms) {
  window().frame_ms = last_frame_ms;
  return stage_at(now_ms).frame();
}

}  // extern "C"

}  // namespace arcade
