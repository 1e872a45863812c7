#pragma once

#include <array>
#include <coroutine>
#include <cstddef>

#include "engine/core/log.h"

namespace arcade::gomoku {

/// The call stack of a recursion that can stop between any two calls and go on later, with no
/// thread and no heap. Its functions are members of a class that offers `CallStack& calls()`; they
/// return `Task`, and call each other with `co_await`.
///
/// Frames are dropped without running destructors, so they may hold only plain values.
class CallStack {
 public:
  bool empty() const { return !running_; }
  /// Runs until the next call or return.
  void step() { running_.resume(); }
  void clear() {
    running_ = nullptr;
    top_ = memory_.data();
  }

 private:
  friend class Task;

  alignas(16) std::array<std::byte, 64 << 10> memory_;
  std::byte* top_ = memory_.data();
  std::coroutine_handle<> running_;
  int returned_ = 0;
};

/// A call that gives an integer. Await it at once: making it puts its frame on top of the stack.
class [[nodiscard]] Task {
 public:
  struct promise_type {
    static void* operator new(size_t size, auto& owner, auto&&...) {
      CallStack& stack = owner.calls();
      std::byte* frame = stack.top_;
      size = (size + 15) & ~size_t{15};
      expect(frame - stack.memory_.data() + size <= stack.memory_.size());
      stack.top_ += size;
      return frame;
    }
    static void operator delete(void*) {}

    explicit promise_type(auto& owner, auto&&...) : stack(owner.calls()), caller(stack.running_) {}
    Task get_return_object() {
      stack.running_ = self();
      return Task(stack);
    }
    void return_value(int value) {
      stack.returned_ = value;
      stack.running_ = caller;
      stack.top_ = static_cast<std::byte*>(self().address());
    }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void unhandled_exception() { expect(false); }
    std::coroutine_handle<> self() {
      return std::coroutine_handle<promise_type>::from_promise(*this);
    }

    CallStack& stack;
    std::coroutine_handle<> caller;
  };

  /// An answer that needed no call, which spares most nodes of a search a frame.
  Task(int value) : value_(value) {}

  bool await_ready() const { return stack_ == nullptr; }
  void await_suspend(std::coroutine_handle<>) const {}
  int await_resume() const { return stack_ ? stack_->returned_ : value_; }

 private:
  explicit Task(CallStack& stack) : stack_(&stack) {}

  CallStack* stack_ = nullptr;
  int value_ = 0;
};

}  // namespace arcade::gomoku
