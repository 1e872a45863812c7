#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>

#include "engine/core/json_writer.h"
#include "engine/headless/lines.h"
#include "engine/match/any_match.h"

namespace arcade {

/// Gives its next action, or nothing to let a tick pass (in a turn-based game, to resign).
using AnyBot = std::function<std::optional<Input>(const AnyMatch&)>;

/// All that can be done with a game without a screen. What a game lacks is null.
struct Game {
  const Rulebook& rulebook;
  AnyBot (*make_bot)(uint64_t seed) = nullptr;

  Result<std::unique_ptr<AnyMatch>> (*read_position)(Lines, const RoundSetup&) = nullptr;
  Result<Input> (*read_move)(const Line&) = nullptr;
  /// Adds the game's own fields to what `arcade play` prints. They may give secrets away.
  void (*report)(const AnyMatch&, JsonWriter&) = nullptr;
  /// Moves in the game's notation, found in about `seconds`.
  Result<std::vector<std::string>> (*hint)(Lines, const RoundSetup&, double seconds) = nullptr;
  /// Plays as an engine on the text protocol of the game's tournaments, until told to stop.
  void (*speak_protocol)(std::istream&, std::ostream&) = nullptr;

  /// Adds only what the player of a refereed round may see: fields for people, and the same
  /// packed as `seen` for the game's view.
  void (*report_seen)(const AnyMatch&, JsonWriter&) = nullptr;
  Input (*stamp)(const Input&, int32_t clock_ms) = nullptr;
  /// The other side's move in a refereed round, if it is their turn.
  std::optional<Input> (*opponent)(const AnyMatch&) = nullptr;

  const GameInfo& info() const { return rulebook.info; }
};

/// Every game in this build, in order of id. The build writes this list from `games/`.
std::span<const Game* const> all_games();
Result<const Game*> find_game(std::string_view id);

/// Plays the round to its end, the same way for the same seed.
void play_with_bot(const Game& game, AnyMatch& match);

/// Plays `resign` or a move in the game's notation. The value says whether the rules allowed it.
Result<bool> play_move(const Game& game, AnyMatch& match, const Line& move);

/// Plays a move as the referee does: at `clock_ms` after the round began, and with the other
/// side's answer.
Result<bool> referee_move(const Game& game, AnyMatch& match, const Line& move, int32_t clock_ms);

}  // namespace arcade
