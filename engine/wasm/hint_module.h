#pragma once

// The doors of a game's hint module, which is loaded on demand. hosts/common/hints.ts is the other
// side.

#include <optional>

#include "engine/core/pack.h"
#include "engine/host/host.h"

namespace arcade {

/// Finds a hint in slices. `think` works for a few milliseconds, counted in nodes, and says whether
/// it is done. `Question` and `Answer` are plain data.
template <class A>
concept Advising = requires(A adviser, const typename A::Question& question) {
  A(question);
  { adviser.think() } -> std::same_as<bool>;
  { adviser.answer() } -> std::convertible_to<typename A::Answer>;
};

/// One question, from its bytes to those of its answer.
template <Advising A>
class Consultation {
 public:
  uint8_t* mailbox(size_t size) {
    bytes_.resize(size);
    return bytes_.data();
  }

  /// Gives the size of the answer once it is in the mailbox, and -1 until then.
  int think() {
    if (!adviser_) adviser_.emplace(*unpack<typename A::Question>(bytes_));
    if (!adviser_->think()) return -1;
    bytes_ = pack(typename A::Answer(adviser_->answer()));
    return static_cast<int>(bytes_.size());
  }

 private:
  Bytes bytes_;
  std::optional<A> adviser_;
};

}  // namespace arcade
