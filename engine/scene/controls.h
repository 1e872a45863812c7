#pragma once

#include <array>

#include "engine/core/inplace_vector.h"
#include "engine/scene/node.h"

namespace arcade {

/// Routes fingers, the mouse and keys to the nodes of a scene, and knows what is held.
class Controls {
 public:
  /// `pointer.at` is in the screen's units.
  void route(Node& scene, Pointer pointer, float finger_size);
  bool route(Node& scene, const Key& key);
  /// Cancels every press and releases every key, telling the nodes that had them.
  void release_all(Node& scene);
  void forget(const Node& node);

  bool held(std::string_view code) const;
  /// The sum of the arrows and WASD that are held: each axis is -1, 0 or 1.
  Cell held_direction() const;
  /// Whether the player last used a finger, or on arrival, probably will.
  bool touch = false;

 private:
  struct Press {
    Node* node;
    Pointer last;  // In the screen's units.
  };
  struct HeldKey {
    std::array<char, 23> code;
    uint8_t size;

    std::string_view name() const { return {code.data(), size}; }
  };

  InplaceVector<Press, 10> presses_;
  InplaceVector<HeldKey, 12> keys_;
  Node* hovered_ = nullptr;
};

}  // namespace arcade
