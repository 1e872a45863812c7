#pragma once

// The doors of a game's hint module, which is loaded on demand. hosts/common/hints.ts is the other
// side.

#include <optional>

#include "engine/core/pack.h"
#include "engine/host/host.h"

namespace arcade {

/// Finds a hint in slices. `think` works for a few milliseconds, counted in nodes, and says whether
/// it is done. `Question` and `Answer` are plain data. One with tables that are slow to make also
/// has `ask(question)`, and is then kept for a question that follows at once.
template <class A>
concept Advising = requires(A adviser, const typename A::Question& question) {
  A(question);
  { adviser.think() } -> std::same_as<bool>;
  { adviser.answer() } -> std::convertible_to<typename A::Answer>;
};

/// Takes each question from its bytes to those of its answer.
template <Advising A>
class Consultation {
 public:
  uint8_t* mailbox(size_t size) {
    bytes_.resize(size);
    return bytes_.data();
  }

  /// Gives the size of the answer once it is in the mailbox, and -1 until then.
  int think() {
    if (!thinking_) begin(*unpack<typename A::Question>(bytes_));
    thinking_ = !adviser_->think();
    if (thinking_) return -1;
    bytes_ = pack(typename A::Answer(adviser_->answer()));
    return static_cast<int>(bytes_.size());
  }

 private:
  void begin(const A::Question& question) {
    if constexpr (requires { adviser_->ask(question); }) {
      if (adviser_) return adviser_->ask(question);
    }
    adviser_.emplace(question);
  }

  Bytes bytes_;
  bool thinking_ = false;
  std::optional<A> adviser_;
};

}  // namespace arcade
