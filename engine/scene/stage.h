#pragma once

#include <vector>

#include "engine/audio/speaker.h"
#include "engine/core/rng.h"
#include "engine/render/dirty_rects.h"
#include "engine/scene/bus.h"
#include "engine/scene/controls.h"
#include "engine/scene/node.h"

namespace arcade {

/// The edges of the window that a notch or a system bar covers, in CSS pixels.
struct Insets {
  float left = 0, top = 0, right = 0, bottom = 0;
};

/// One window: its scenes, clock, input and frames. Any node can be a scene.
class Stage {
 public:
  Stage();

  Language language = Language::en;
  bool low_power = false;       ///< 30 frames a second, and fewer particles.
  bool reduced_motion = false;  ///< No shaking, and fewer particles.
  bool debug = false;           ///< Whether the debug overlay shows.
  Rng rng;                      ///< For looks alone.
  Bus bus;
  Speaker speaker;
  Controls controls;

  /// Replaces every scene.
  template <class T, class... Args>
  T& show(Args&&... args) {
    change_scene();
    scenes_.remove_children();
    return scenes_.add<T>(std::forward<Args>(args)...);
  }
  /// Lays a scene over the others. It has all input until it is removed.
  template <class T, class... Args>
  T& open(Args&&... args) {
    change_scene();
    return scenes_.add<T>(std::forward<Args>(args)...);
  }
  /// The scene that has the input.
  Node& top();
  /// What is added here outlives the scenes, and is drawn over them.
  Node& root() { return root_; }

  const Screen& screen() const { return screen_; }
  double now_ms() const { return now_ms_; }
  /// Has every node's `layout` called before the next frame.
  void request_layout() { needs_layout_ = true; }

  /// Empties the cache of text, at a moment when drawing it again will not be felt.
  void forget_text() {
    text_.clear();
    repaint_all();
  }
  /// For when a texture has changed, which comparing frames cannot see.
  void repaint_all() { needs_full_repaint_ = true; }

  // What the host calls. `set_time` comes before each of the others.

  void set_time(double now_ms);
  void resize(Vec css_size, Cell pixels, const Insets& insets);
  /// Starts the picture afresh, for a back end that repaints all of it or only what changed.
  void attach_renderer(bool repaints_parts);
  /// `pointer.at` is in CSS pixels.
  void pointer(Pointer pointer);
  bool key(const Key& key);
  /// Updates and draws. Gives the milliseconds until the next frame is needed, or -1 for never.
  float frame();

  /// Drawn last, over a finished frame, while `debug` is set.
  Callback<void(Painter&, const DrawList&, const DirtyRects::Boxes&)> debug_overlay;
  /// Draws the scene in front, for its text alone.
  void transcribe(JsonWriter& out);

 private:
  friend class Node;

  void change_scene();
  void settle();
  bool update(float seconds);
  void present();
  Painter new_frame();
  void forget(const Node& node);

  Screen screen_;
  Cell pixels_;
  double now_ms_ = 0;
  double frame_ms_ = 0;
  bool animating_ = false;
  bool needs_layout_ = true;
  bool needs_sweep_ = false;
  bool repaints_parts_ = false;
  bool needs_full_repaint_ = true;

  Actions actions_;
  std::vector<Node*> awake_;
  DrawList list_;
  TextAtlas text_;
  DirtyRects dirty_;
  // Last, since nodes tell all of the above when they die.
  Node root_{*this};
  Node& scenes_;
};

}  // namespace arcade
