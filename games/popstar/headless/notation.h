#pragma once

#include "engine/core/json_writer.h"
#include "engine/headless/lines.h"
#include "rules/rules.h"

namespace arcade::popstar {

/// A position is rows of `1` to `5` and `.`; a move is `x y`.
struct Notation {
  static Result<Rules::State> read_position(Lines lines, const RoundSetup& setup);
  static Result<Rules::Action> read_move(const Line& line);
  static void report(const Rules::State& state, JsonWriter& out);
  /// The best line to the end of the board that can be found in `seconds`.
  static Result<std::vector<std::string>> hint(Lines lines, const RoundSetup& setup,
                                               double seconds);
};

/// A bomb is written as its colour, and a stone as `#`.
std::vector<std::string> write_rows(const Board& board);

}  // namespace arcade::popstar
