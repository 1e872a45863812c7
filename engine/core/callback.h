#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <type_traits>

namespace arcade {

template <class Signature>
class Callback;

/// A `std::function` that never allocates and adds one small function to the download.
/// It holds a lambda that captures up to six pointers' worth of plain values.
template <class R, class... Args>
class Callback<R(Args...)> {
 public:
  Callback() = default;

  template <class F>
    requires(std::is_invocable_r_v<R, const F&, Args...> && !std::is_same_v<F, Callback>)
  Callback(F f)
      : call_([](const void* stored, Args... args) -> R {
          return (*static_cast<const F*>(stored))(args...);
        }) {
    static_assert(std::is_trivially_copyable_v<F> && sizeof(F) <= sizeof(Storage),
                  "Capture `this` and a few plain values, and keep the rest in members");
    new (captures_.data()) F(f);
  }

  explicit operator bool() const { return call_ != nullptr; }

  R operator()(Args... args) const {
    // Runs from a copy, so that a callback may replace or destroy itself.
    alignas(8) const Storage captures = captures_;
    return call_(captures.data(), args...);
  }

 private:
  using Storage = std::array<std::byte, 6 * sizeof(void*)>;
  alignas(8) Storage captures_{};
  R (*call_)(const void*, Args...) = nullptr;
};

}  // namespace arcade
