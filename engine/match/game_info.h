#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/core/inplace_vector.h"
#include "engine/core/result.h"
#include "engine/core/text.h"

namespace arcade {

constexpr int ticks_per_second = 60;

constexpr int64_t ticks_to_ms(int64_t ticks) { return ticks * 1000 / ticks_per_second; }

enum class Best : uint8_t { highest, lowest };
enum class Unit : uint8_t { points, milliseconds, moves, waves };

enum class Ranking : uint8_t {
  replayed,  ///< The client plays, and the server replays its moves.
  refereed,  ///< The server holds the seed, and answers each move through `observe`.
  none,
};

enum class Chooser : uint8_t {
  season,  ///< The operator sets it, and a change starts a season.
  player,  ///< The title screen offers it. Any value but the usual one makes the round practice.
};

/// A bounded number that a mode's rules read when a round starts.
struct Setting {
  std::string_view name;
  Phrase title;
  int32_t usual = 0;
  int32_t min = 0;
  int32_t max = 0;
  Chooser chooser = Chooser::season;
  std::span<const Phrase> choices;  ///< Names for min..max, where numbers would say nothing.
};

struct Mode {
  std::string_view name;
  Phrase title;
  Phrase blurb;  ///< One short line under the mode's button.
  Best best = Best::highest;
  Unit unit = Unit::points;
  Ranking ranking = Ranking::replayed;
  std::span<const Setting> settings;
};

/// What the shell, the server and the portal know of a game.
struct GameInfo {
  std::string_view id;
  int32_t revision = 1;  ///< Goes up whenever any outcome changes.
  Phrase title;
  Phrase tagline;
  Phrase how_to_play;           ///< Three or four short paragraphs, one a line.
  std::span<const Mode> modes;  ///< The default first.
  int32_t top_speed = 1;        ///< The most ticks that fast-forward runs in the time of one.
  /// A real-time round ends here, which bounds the work of verifying it.
  int32_t max_ticks = 2 * 60 * 60 * ticks_per_second;

  /// The index of the mode with this name.
  Result<int32_t> find_mode(std::string_view name) const;
};

using Settings = InplaceVector<int32_t, 12>;

/// With the player's inputs, this fixes a round.
struct RoundSetup {
  int32_t mode = 0;
  uint64_t seed = 0;
  Settings settings;  ///< In the order of `Mode::settings`.

  bool operator==(const RoundSetup&) const = default;
};

/// A round of the mode with every setting at its usual value.
RoundSetup usual_setup(const GameInfo& info, int32_t mode = 0, uint64_t seed = 0);

struct Outcome {
  bool over = false;
  int64_t score = 0;     ///< From 0 to 2^39.
  int32_t tiebreak = 0;  ///< From 0 to 2^23 - 1. Between equal scores, higher is better.
  bool counts = true;    ///< False for a result that no ranking takes, such as an unfinished race.

  bool operator==(const Outcome&) const = default;
};

/// One number that orders a mode's results: greater is better, and equal results share a rank.
constexpr int64_t merit(const Outcome& outcome, Best best) {
  const int64_t score = best == Best::highest ? outcome.score : (int64_t{1} << 39) - outcome.score;
  return (score << 23) + outcome.tiebreak;
}

}  // namespace arcade
