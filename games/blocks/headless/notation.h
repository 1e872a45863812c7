#pragma once

#include "engine/core/json_writer.h"
#include "engine/headless/lines.h"
#include "rules/rules.h"

namespace arcade::blocks {

/// A position is the optional lines `piece T 0 3 19` and `next IOT`, then the bottom rows of the
/// field in `#` and `.`. A move is one of `left right cw ccw soft hard hold`, and takes no time.
struct Notation {
  static Result<Rules::State> read_position(Lines lines, const RoundSetup& setup);
  static Result<Rules::Action> read_move(const Line& line);
  static void report(const Rules::State& state, JsonWriter& out);
};

/// From the highest filled row down to the floor.
std::vector<std::string> write_rows(const Field& field);

}  // namespace arcade::blocks
