#include "engine/scene/controls.h"

#include <algorithm>

namespace arcade {
namespace {

using Phase = Pointer::Phase;

bool tell(Node& node, Pointer pointer) {
  const Transform world = node.world();
  const Vec before = world.undo(pointer.at - pointer.step);
  pointer.at = world.undo(pointer.at);
  pointer.start = world.undo(pointer.start);
  pointer.step = pointer.at - before;
  return node.on_pointer(pointer);
}

/// Small things are as easy to hit as a finger is wide.
bool hits(const Node& node, Vec at, float finger_size) {
  if (node.size == Vec{}) return true;
  const Transform world = node.world();
  const float least = finger_size / length(world.across);
  return Rect::around({}, {std::max(node.size.x, least), std::max(node.size.y, least)})
      .contains(world.undo(at));
}

/// Asks the nodes in turn, from the front, until one accepts. They may change the tree meanwhile.
Node* offer(Node& node, const Callback<bool(Node&)>& accepts, const Vec* at = nullptr) {
  if (!node.visible || !node.enabled || (at && node.clips && !hits(node, *at, 0))) return nullptr;
  for (size_t index = node.children().size(); index-- > 0;) {
    if (Node* taker = offer(*node.children()[index], accepts, at)) return taker;
  }
  return accepts(node) ? &node : nullptr;
}

}  // namespace

void Controls::route(Node& scene, Pointer pointer, float finger_size) {
  for (int index = 0; index < presses_.size(); ++index) {
    Press& press = presses_[index];
    if (press.last.id != pointer.id || pointer.phase == Phase::wheel) continue;
    if (pointer.phase > Phase::cancel) return;
    Node& node = *press.node;
    pointer.start = press.last.start;
    pointer.step = pointer.at - press.last.at;
    press.last = pointer;
    if (pointer.phase == Phase::down) pointer.phase = Phase::move;
    if (pointer.ends()) presses_.erase(index);
    if (!node.removed()) tell(node, pointer);
    return;
  }
  if (pointer.phase == Phase::move || pointer.ends() || presses_.full()) return;

  pointer.start = pointer.at;
  if (pointer.phase == Phase::down) touch = pointer.touch;
  const auto accepts = [&pointer, finger_size](Node& node) {
    return node.takes_pointer && hits(node, pointer.at, finger_size) && tell(node, pointer);
  };
  Node* taker = pointer.phase == Phase::leave ? nullptr : offer(scene, accepts, &pointer.at);
  if (pointer.phase == Phase::down) {
    if (taker) presses_.push_back({taker, pointer});
  } else if (pointer.phase != Phase::wheel) {
    pointer.phase = Phase::leave;
    Node* left = std::exchange(hovered_, taker);
    if (left && left != taker && !left->removed()) tell(*left, pointer);
  }
}

bool Controls::route(Node& scene, const Key& key) {
  touch = false;
  if (key.down != held(key.code)) {
    keys_.erase_if([&](const HeldKey& other) { return other.name() == key.code; });
    // A repeat of a key that is not held began in another scene.
    if (key.repeat) return true;
    if (key.down && !keys_.full()) {
      HeldKey& added = keys_.push_back({});
      added.size = static_cast<uint8_t>(std::min(key.code.size(), added.code.size()));
      std::copy_n(key.code.begin(), added.size, added.code.begin());
    }
  } else if (!key.down) {
    return false;
  }
  return offer(scene, [&key](Node& node) { return node.on_key(key); }) != nullptr;
}

void Controls::release_all(Node& scene) {
  while (!presses_.empty()) {
    Pointer cancel = presses_.back().last;
    cancel.phase = Phase::cancel;
    cancel.buttons = 0;
    route(scene, cancel, 0);
  }
  route(scene, {.phase = Phase::leave}, 0);
  while (!keys_.empty()) {
    const HeldKey key = keys_.back();
    route(scene, Key{.code = key.name()});
  }
}

void Controls::forget(const Node& node) {
  presses_.erase_if([&](const Press& press) { return press.node == &node; });
  if (hovered_ == &node) hovered_ = nullptr;
}

bool Controls::held(std::string_view code) const {
  return std::ranges::any_of(keys_, [&](const HeldKey& key) { return key.name() == code; });
}

Cell Controls::held_direction() const {
  Cell sum;
  for (const HeldKey& key : keys_) sum += Key{key.name()}.direction().value_or(Cell{});
  return {std::clamp(sum.x, -1, 1), std::clamp(sum.y, -1, 1)};
}

}  // namespace arcade
