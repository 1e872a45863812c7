#pragma once

#include <iosfwd>

#include "engine/core/json_writer.h"
#include "engine/headless/lines.h"
#include "rules/rules.h"

namespace arcade::gomoku {

/// A position is an optional line `turn B` or `turn W`, then rows of `B`, `W` and `.`. A move is
/// `x y`, for the side to move.
struct Notation {
  static Result<Rules::State> read_position(Lines lines, const RoundSetup& setup);
  static Result<Rules::Action> read_move(const Line& line);
  static void report(const Rules::State& state, JsonWriter& out);
  static void report_seen(const Rules::Seen& seen, JsonWriter& out) { report(seen, out); }
  /// The top level's move, or none if the game is over.
  static Result<std::vector<std::string>> hint(Lines lines, const RoundSetup& setup,
                                               double seconds);
  /// Gomocup's.
  static void speak_protocol(std::istream& in, std::ostream& out);
};

}  // namespace arcade::gomoku
