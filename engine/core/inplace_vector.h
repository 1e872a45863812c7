#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "engine/core/log.h"

namespace arcade {

/// A list with a fixed capacity and no heap, so state that holds one copies by assignment.
template <class T, int Capacity>
class InplaceVector {
 public:
  static constexpr int capacity = Capacity;

  constexpr InplaceVector() = default;
  constexpr InplaceVector(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return begin() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return begin() + size_; }
  constexpr T& operator[](int index) { return items_[index]; }
  constexpr const T& operator[](int index) const { return items_[index]; }
  constexpr T& back() { return items_[size_ - 1]; }
  constexpr const T& back() const { return items_[size_ - 1]; }

  constexpr T& push_back(const T& item) {
    expect(!full());
    return items_[size_++] = item;
  }
  constexpr T pop_back() {
    expect(!empty());
    return items_[--size_];
  }
  constexpr void clear() { size_ = 0; }
  constexpr void resize(int size) {
    while (size_ < size) push_back({});
    size_ = size;
  }

  /// Both keep the order of what remains.
  constexpr void erase(int index) {
    for (--size_; index < size_; ++index) items_[index] = items_[index + 1];
  }
  constexpr void erase_if(auto&& doomed) {
    int kept = 0;
    for (T& item : *this) {
      if (!doomed(item)) items_[kept++] = item;
    }
    size_ = kept;
  }

  constexpr bool operator==(const InplaceVector& other) const {
    if (size_ != other.size_) return false;
    for (int i = 0; i < size_; ++i) {
      if (!(items_[i] == other.items_[i])) return false;
    }
    return true;
  }

 private:
  std::array<T, Capacity> items_{};
  int32_t size_ = 0;
};

}  // namespace arcade
