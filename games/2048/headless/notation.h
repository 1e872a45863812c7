#pragma once

#include "engine/core/json_writer.h"
#include "engine/headless/lines.h"
#include "rules/rules.h"

namespace arcade::game_2048 {

/// A position is rows of numbers, with `.` or `0` for an empty cell; a move is a direction.
struct Notation {
  static Result<Rules::State> read_position(Lines lines, const RoundSetup& setup);
  static Result<Rules::Action> read_move(const Line& line);
  static void report(const Rules::State& state, JsonWriter& out);
  static Result<std::vector<std::string>> hint(Lines lines, const RoundSetup& setup,
                                               double seconds);
};

std::vector<std::string> write_rows(const Board& board);

}  // namespace arcade::game_2048
