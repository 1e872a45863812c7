#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/shell/view.h"
#include "rules/keypad.h"

namespace arcade::blocks {

/// In the order of `Move`.
inline constexpr std::array<Phrase, move_count> move_titles{{{"Left", "左移"},
                                                             {"Right", "右移"},
                                                             {"Turn", "旋转"},
                                                             {"Turn back", "反转"},
                                                             {"Soft drop", "下移"},
                                                             {"Hard drop", "落底"},
                                                             {"Hold", "暂存"}}};

/// The player's keys and their handling, as remembered on this device.
struct Preferences {
  static constexpr int keys_per_move = 2;

  Handling handling;
  /// Key codes, move by move. An empty one is no key.
  std::array<std::string, move_count * keys_per_move> keys;

  static Preferences usual();
  static Preferences load();
  /// Also publishes them on the bus, for a round that is paused.
  void store(Stage& stage) const;

  /// Takes the key away from whatever had it.
  void bind(int slot, std::string_view code);
  std::optional<Move> move_of(std::string_view code) const;
  bool holds(const Controls& controls, Move move) const;
  /// What the key's cap says. It lasts as long as the key is bound.
  Words label(int slot) const;
};

/// Adds the button that opens the dialog of keys and handling.
void add_controls_button(Dialog& settings);

}  // namespace arcade::blocks
