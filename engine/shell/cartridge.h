#pragma once

#include "engine/match/match.h"
#include "engine/shell/any_view.h"

namespace arcade {

class Dialog;

/// A game as the shell sees it.
struct Cartridge {
  const Rulebook& rulebook;
  const Look& look;
  AnyView& (*add_view)(Node& parent, Round& round);
  /// An action in the game's notation, for a referee, or nothing for numbers that are no action.
  /// Null if there can be no referee.
  std::string (*write_move)(const Input&) = nullptr;
  /// The view's own rows of the settings, if it has `static void add_settings(Dialog&)`.
  void (*add_settings)(Dialog&) = nullptr;

  const GameInfo& info() const { return rulebook.info; }
};

/// The one game in this module. The build defines it.
const Cartridge& cartridge();

template <class View>
constexpr Cartridge cartridge_of = [] {
  using R = View::Rules;
  Cartridge made{rulebook_of<R>, View::look,
                 [](Node& parent, Round& round) -> AnyView& { return parent.add<View>(round); }};
  if constexpr (Observable<R>) {
    made.write_move = [](const Input& input) {
      const auto action = to_action<typename R::Action>(input);
      return action ? R::write_move(*action) : std::string();
    };
  }
  if constexpr (requires { &View::add_settings; }) made.add_settings = &View::add_settings;
  return made;
}();

}  // namespace arcade
