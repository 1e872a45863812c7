#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/core/inplace_vector.h"

namespace arcade::blocks {

enum class Move : uint8_t { left, right, cw, ccw, soft, hard, hold };
constexpr int move_count = 7;

/// How a held sideways key repeats, in ticks.
struct Handling {
  static constexpr int32_t min_das = 1;
  static constexpr int32_t max_das = 20;
  static constexpr int32_t max_arr = 6;

  int32_t das = 10;  ///< From the press to the first repeat.
  int32_t arr = 2;   ///< Between repeats. At 0 the piece goes straight to the wall.

  bool operator==(const Handling&) const = default;
  bool valid() const { return das >= min_das && das <= max_das && arr >= 0 && arr <= max_arr; }
};

/// What the keys ask of one tick.
struct Orders {
  bool hold = false;
  std::optional<Move> turn;
  int32_t shift = 0;  ///< Columns to the right, as far as they are free.
  bool hard = false;
  bool soft = false;
};

/// One key for each move. It turns presses and releases into each tick's orders.
class Keypad {
 public:
  /// These return false if they change nothing.
  bool press(Move move);
  bool release(Move move);
  bool adjust(Handling handling);

  Orders tick();

  bool held(Move move) const { return held_[static_cast<int>(move)]; }
  Handling handling() const { return handling_; }

  bool operator==(const Keypad&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit(self.handling_, self.held_, self.presses_, self.direction_, self.charge_);
  }

 private:
  bool holds_toward(int32_t direction) const;
  int32_t repeat();

  Handling handling_;
  std::array<bool, move_count> held_{};
  InplaceVector<Move, 16> presses_;  ///< Not yet played, oldest first.
  int32_t direction_ = 0;            ///< Of the sideways key in charge: -1, 0 or 1.
  int32_t charge_ = 0;               ///< The ticks for which it has been.
};

}  // namespace arcade::blocks
