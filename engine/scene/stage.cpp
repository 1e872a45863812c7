#include "engine/scene/stage.h"

#include <algorithm>

#include "engine/host/host.h"

namespace arcade {
namespace {

constexpr Vec least_screen{360, 600};
constexpr float finger_css_pixels = 44;

void lay_out(Node& node, const Screen& screen) {
  // NOLINTNEXTLINE(modernize-loop-convert): a layout may add nodes.
  for (size_t index = 0; index < node.children().size(); ++index) {
    lay_out(*node.children()[index], screen);
  }
  node.layout(screen);
}

}  // namespace

Stage::Stage() : scenes_(root_.add()) { awake_.reserve(64); }

Node& Stage::top() {
  const auto scenes = scenes_.children();
  for (size_t index = scenes.size(); index-- > 0;) {
    if (!scenes[index]->removed_) return *scenes[index];
  }
  return scenes_;
}

void Stage::change_scene() {
  controls.release_all(top());
  request_layout();
}

void Stage::set_time(double now_ms) {
  // A frame's time may be a little before that of the input which asked for it.
  if (now_ms <= now_ms_) return;
  actions_.pass(static_cast<float>((now_ms - now_ms_) / 1000));
  now_ms_ = now_ms;
}

void Stage::resize(Vec css_size, Cell pixels, const Insets& insets) {
  const Rect safe{insets.left, insets.top, css_size.x - insets.left - insets.right,
                  css_size.y - insets.top - insets.bottom};
  const float css = safe.fit(least_screen);
  screen_ = {.size = css_size / css,
             .safe = {safe.x / css, safe.y / css, safe.width / css, safe.height / css},
             .pixels_per_unit = css * static_cast<float>(pixels.x) / css_size.x,
             .css_pixels_per_unit = css};
  pixels_ = pixels;
  needs_layout_ = needs_full_repaint_ = true;
}

void Stage::attach_renderer(bool repaints_parts) {
  repaints_parts_ = repaints_parts;
  needs_full_repaint_ = true;
  text_.white = !repaints_parts;
  text_.clear();
}

void Stage::pointer(Pointer pointer) {
  settle();
  pointer.at = pointer.at / screen_.css_pixels_per_unit;
  controls.route(top(), pointer, finger_css_pixels / screen_.css_pixels_per_unit);
}

bool Stage::key(const Key& key) {
  settle();
  return controls.route(top(), key);
}

void Stage::settle() {
  if (std::exchange(needs_sweep_, false)) root_.sweep();
  if (std::exchange(needs_layout_, false)) lay_out(root_, screen_);
}

float Stage::frame() {
  // After a rest or a stall, things move on from where they were.
  const auto elapsed = static_cast<float>((now_ms_ - std::exchange(frame_ms_, now_ms_)) / 1000);
  settle();
  const bool moving = update(animating_ ? std::min(elapsed, 0.1F) : std::min(elapsed, 1.F / 60));
  settle();
  present();

  const float wait_ms = moving ? 0 : actions_.next_change() * 1000;
  animating_ = wait_ms == 0;
  if (wait_ms > 1e9F) return -1;
  return std::max(wait_ms, low_power ? 1000.F / 30 : 0);
}

bool Stage::update(float seconds) {
  // NOLINTBEGIN(modernize-loop-convert): an update may wake other nodes.
  for (size_t index = 0; index < awake_.size(); ++index) {
    Node& node = *awake_[index];
    if (!node.active()) continue;
    node.awake_ = false;
    if (node.update(seconds)) node.awake_ = true;
  }
  actions_.apply();
  for (size_t index = 0; index < awake_.size(); ++index) {
    if (awake_[index]->active()) awake_[index]->late_update();
  }
  // NOLINTEND(modernize-loop-convert)
  std::erase_if(awake_, [](const Node* node) { return !node->awake_; });
  return std::ranges::any_of(awake_, &Node::active);
}

Painter Stage::new_frame() {
  list_.clear({0, 0, pixels_.x, pixels_.y});
  return {list_, text_, screen_.pixels_per_unit, language};
}

void Stage::present() {
  const int generation = text_.generation();
  Painter painter = new_frame();
  root_.paint(painter);
  if (text_.generation() != generation) {
    // The atlas filled up and was emptied under this frame's earlier text.
    text_.clear();
    painter = new_frame();
    root_.paint(painter);
    needs_full_repaint_ = true;
  }

  text_.work_ahead();
  if (repaints_parts_) dirty_.compare(list_);
  const bool whole = std::exchange(needs_full_repaint_, debug) || debug || !repaints_parts_;
  const DirtyRects::Boxes& boxes = dirty_.boxes();
  if (debug && debug_overlay) debug_overlay(painter, list_, boxes);
  if (!whole && boxes.empty()) return;
  host::draw(list_.quads().data(), list_.batches().data(), static_cast<int>(list_.batches().size()),
             boxes.begin(), whole ? 0 : boxes.size());
}

void Stage::transcribe(JsonWriter& out) {
  settle();
  const int generation = text_.generation();
  Painter painter = new_frame();
  painter.transcript = &out;
  top().paint(painter);
  for (const Node* overlay : root_.children().subspan(1)) overlay->paint(painter);
  needs_full_repaint_ |= text_.generation() != generation;
}

void Stage::forget(const Node& node) {
  actions_.stop(node);
  bus.forget(node);
  controls.forget(node);
  std::erase(awake_, &node);
}

}  // namespace arcade
