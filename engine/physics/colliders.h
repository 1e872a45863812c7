#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <utility>

#include "engine/core/inplace_vector.h"
#include "engine/physics/box.h"
#include "engine/physics/broad_phase.h"

// The manual is docs/colliders.md.

namespace arcade {

/// A rule that colliders tagged `a` meet those tagged `b`. Other pairs pass through each other.
template <class Tag>
struct Meeting {
  Tag a;
  Tag b;
};

enum class Touch : uint8_t { begin, stay, end };

template <class Tag>
struct Contact {
  struct Side {
    Tag tag{};
    int32_t id = 0;
    /// Its place among the colliders of its tag, in the order added: the index into the list that
    /// they came from. It is -1 at an end, when the collider may be gone.
    int32_t index = -1;

    constexpr bool operator==(const Side&) const = default;
  };

  Touch touch;
  Side a;  ///< Has the meeting's first tag.
  Side b;

  constexpr bool operator==(const Contact&) const = default;
  constexpr bool touching() const { return touch != Touch::end; }
};

/// Tagged shapes, and the memory of which of them overlapped a tick ago. It belongs in the state.
///
/// The game keeps its own things. Each tick it adds their shapes and calls `step`, so there is no
/// handle to hold and nothing to remove. `Tag` is an enum with values from 0 to 7.
template <class Tag, int Capacity, int ContactCapacity = 32>
class Colliders {
 public:
  /// `id` tells the collider from others of its tag, and stays the same from tick to tick.
  constexpr void add(Tag tag, int32_t id, const Shape& shape) {
    expect(static_cast<unsigned>(tag) < tag_count);
    added_.push_back({{tag, id}, shape});
  }

  /// Calls `report` with each contact among the colliders added since the last step, and drops
  /// them. The order is that of `meetings`, then that in which `a` and `b` were added. Ends come
  /// last.
  constexpr void step(std::initializer_list<Meeting<Tag>> meetings, auto&& report) {
    BroadPhase<Capacity> broad_phase;
    std::array<IndexSet<Capacity>, tag_count> tagged{};
    std::array<int32_t, tag_count> counts{};
    for (int i = 0; i < added_.size(); ++i) {
      const auto tag = static_cast<int>(added_[i].side.tag);
      added_[i].side.index = counts[tag]++;
      tagged[tag].insert(i);
      broad_phase.insert(i, added_[i].shape);
    }

    for (const Meeting<Tag>& meeting : meetings) {
      tagged[static_cast<int>(meeting.a)].for_each([&](int i) {
        const Collider& a = added_[i];
        (broad_phase.near(a.shape) & tagged[static_cast<int>(meeting.b)]).for_each([&](int j) {
          const Collider& b = added_[j];
          if ((meeting.a == meeting.b && j <= i) || !overlap(a.shape, b.shape)) return;
          report(Contact<Tag>{renew(a.side, b.side), a.side, b.side});
        });
      });
    }
    added_.clear();

    pairs_.erase_if([&](Pair& pair) {
      if (!pair.renewed) report(Contact<Tag>{Touch::end, pair.a, pair.b});
      return !std::exchange(pair.renewed, false);
    });
  }

  constexpr bool operator==(const Colliders&) const = default;
  static constexpr void fields(auto& self, auto&& visit) { visit(self.added_, self.pairs_); }

 private:
  static constexpr unsigned tag_count = 8;
  using Side = Contact<Tag>::Side;

  struct Collider {
    Side side;
    Shape shape;

    constexpr bool operator==(const Collider&) const = default;
  };
  struct Pair {
    Side a;
    Side b;
    bool renewed = false;

    constexpr bool operator==(const Pair&) const = default;
  };

  /// A pair that finds no room is not remembered, so it begins again: no hit is ever lost.
  constexpr Touch renew(Side a, Side b) {
    a.index = b.index = -1;
    for (Pair& pair : pairs_) {
      if ((pair.a == a && pair.b == b) || (pair.a == b && pair.b == a)) {
        pair.renewed = true;
        return Touch::stay;
      }
    }
    if (!pairs_.full()) pairs_.push_back({a, b, true});
    return Touch::begin;
  }

  InplaceVector<Collider, Capacity> added_;
  InplaceVector<Pair, ContactCapacity> pairs_;
};

}  // namespace arcade
