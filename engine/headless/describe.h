#pragma once

#include "engine/headless/game.h"
#include "engine/match/match.h"

namespace arcade {

namespace detail {

template <class R>
const R::State& state_of(const AnyMatch& match) {
  return static_cast<const Match<R>&>(match).state();
}

std::optional<Input> erased(const auto& action) {
  return action ? std::optional(to_input(*action)) : std::nullopt;
}

}  // namespace detail

/// Stands in for the notation of a game that has none.
struct NoNotation {};

/// Erases the types of a game's rules, bot and notation. docs/engine.md says what each may offer.
template <GameRules R, class Bot, class Notation>
constexpr Game describe_game() {
  using detail::erased;
  using detail::state_of;

  Game game{.rulebook = rulebook_of<R>};
  game.make_bot = [](uint64_t seed) -> AnyBot {
    return [bot = Bot(seed)](const AnyMatch& match) mutable {
      return erased(bot.next(state_of<R>(match)));
    };
  };
  if constexpr (requires { &Notation::read_position; }) {
    game.read_position = [](Lines lines,
                            const RoundSetup& setup) -> Result<std::unique_ptr<AnyMatch>> {
      const auto state = Notation::read_position(lines, setup);
      if (!state) return state.error();
      return std::unique_ptr<AnyMatch>(std::make_unique<Match<R>>(*state, setup));
    };
  }
  if constexpr (requires { &Notation::read_move; }) {
    game.read_move = [](const Line& line) -> Result<Input> {
      const auto action = Notation::read_move(line);
      if (!action) return action.error();
      return to_input(*action);
    };
  }
  if constexpr (requires { &Notation::report; }) {
    game.report = [](const AnyMatch& match, JsonWriter& out) {
      Notation::report(state_of<R>(match), out);
    };
  }
  if constexpr (requires { &Notation::hint; }) game.hint = &Notation::hint;
  if constexpr (requires { &Notation::speak_protocol; }) {
    game.speak_protocol = &Notation::speak_protocol;
  }
  if constexpr (Observable<R>) {
    game.report_seen = [](const AnyMatch& match, JsonWriter& out) {
      const auto seen = static_cast<const Match<R>&>(match).seen();
      Notation::report_seen(seen, out);
      out.field("seen", to_hex(pack(seen)));
    };
  }
  if constexpr (Clocked<R>) {
    game.stamp = [](const Input& input, int32_t clock_ms) {
      auto action = to_action<typename R::Action>(input);
      if (!action) return input;
      R::stamp(*action, clock_ms);
      return to_input(*action);
    };
  }
  if constexpr (requires { &Bot::oppose; }) {
    game.opponent = [](const AnyMatch& match) {
      return erased(Bot::oppose(state_of<R>(match), match.setup()));
    };
  }
  return game;
}

}  // namespace arcade
