#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace arcade {

/// A list whose capacity is chosen at run time and never grows. Unlike a reserved vector's, its
/// copy has the same room.
template <class T>
class Slots {
 public:
  explicit Slots(int capacity = 0) : room_(capacity) {}

  int size() const { return size_; }
  bool full() const { return size_ == std::ssize(room_); }
  T* begin() { return room_.data(); }
  T* end() { return begin() + size_; }
  const T* begin() const { return room_.data(); }
  const T* end() const { return begin() + size_; }
  T& operator[](int index) { return room_[index]; }
  /// Every slot, to be written in bulk before a `resize`.
  std::span<T> room() { return room_; }

  /// Does nothing when full.
  void add(const T& item) {
    if (!full()) room_[size_++] = item;
  }
  void resize(int size) { size_ = size; }
  void clear() { size_ = 0; }

  bool operator==(const Slots& other) const { return std::ranges::equal(*this, other); }

 private:
  std::vector<T> room_;
  int size_ = 0;
};

}  // namespace arcade
