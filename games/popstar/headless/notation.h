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
};

/// A bomb is written as its colour, and a stone as `#`.
std::vector<std::string> write_rows(const Board& board);

}  // namespace arcade::popstar
