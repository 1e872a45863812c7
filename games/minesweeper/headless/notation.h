#pragma once

#include "engine/core/json_writer.h"
#include "engine/headless/lines.h"
#include "rules/rules.h"

namespace arcade::minesweeper {

/// A position is rows of `*` and `.`; a move is `reveal`, `flag`, `chord` or `question`, and `x y`.
struct Notation {
  static Result<Rules::State> read_position(Lines lines, const RoundSetup& setup);
  static Result<Rules::Action> read_move(const Line& line);
  static void report(const Rules::State& state, JsonWriter& out);
  static void report_seen(const Rules::Seen& seen, JsonWriter& out);
  static Result<std::vector<std::string>> hint(Lines lines, const RoundSetup& setup,
                                               double seconds);
};

/// A line `mines N`, and then rows as `write_visible` gives them.
Result<Rules::Seen> read_visible(Lines lines);
/// `#` is covered, `F` a flag, `?` a question mark, and `*` a mine that was hit.
std::vector<std::string> write_visible(const Tiles& tiles);

}  // namespace arcade::minesweeper
