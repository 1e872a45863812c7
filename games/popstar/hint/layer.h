#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <vector>

namespace arcade::popstar::hint {

/// Keeps the nodes with the highest `promise`, the earlier of equals, in the order that they came.
template <class Node>
class Layer {
 public:
  bool admits(float promise) const { return promise > cutoff_; }

  /// Holds at most twice `width`.
  void add(const Node& node, size_t width) {
    if (nodes_.size() >= 2 * width) keep(width);
    if (nodes_.size() == nodes_.capacity()) {
      nodes_.reserve(std::min(2 * width, (4 * nodes_.size()) + 16));
    }
    nodes_.push_back(node);
  }

  std::vector<Node> take(size_t width) {
    if (nodes_.size() > width) keep(width);
    return std::move(nodes_);
  }

 private:
  void keep(size_t width) {
    std::vector<float> promises(nodes_.size());
    std::ranges::transform(nodes_, promises.begin(), &Node::promise);
    const auto last = promises.begin() + (width - 1);
    std::nth_element(promises.begin(), last, promises.end(), std::greater{});
    cutoff_ = *last;
    auto ties = std::count(promises.begin(), last + 1, cutoff_);
    std::erase_if(nodes_, [&](const Node& node) {
      return node.promise == cutoff_ ? --ties < 0 : node.promise < cutoff_;
    });
  }

  std::vector<Node> nodes_;
  float cutoff_ = std::numeric_limits<float>::lowest();
};

}  // namespace arcade::popstar::hint
