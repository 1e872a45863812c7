#pragma once

#include <optional>

#include "engine/headless/game.h"

namespace arcade::fuzz {

/// An input whose first line is `GAME MODE`, and whose others are for that game to read.
struct RoundText {
  const Game& game;
  RoundSetup setup;
  std::vector<Line> lines;

  static std::optional<RoundText> read(std::string_view input) {
    auto lines = read_lines(input);
    if (!lines || lines->empty()) return std::nullopt;
    const auto game = find_game(lines->front().words.front());
    if (!game) return std::nullopt;
    const auto mode = (*game)->info().find_mode(lines->front().words.back());
    lines->erase(lines->begin());
    return RoundText{**game, usual_setup((*game)->info(), mode ? *mode : 0), std::move(*lines)};
  }
};

/// Every refusal of a file names its line.
inline void expect_line_named(const Error& error) { expect(error.detail.starts_with("line ")); }

}  // namespace arcade::fuzz
