#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "engine/match/match.h"
#include "headless/notation.h"

// What the tests share. In a position, `/` stands for a line break.

namespace arcade::blocks {

inline Result<Rules::State> read(std::string text, Variant variant = Variant::endless) {
  std::ranges::replace(text, '/', '\n');
  return Notation::read_position(*read_lines(text),
                                 usual_setup(Rules::info, static_cast<int>(variant)));
}

inline Rules::State on(std::string text) { return *read(std::move(text)); }

inline std::string repeat(std::string_view text, int times) {
  std::string out;
  while (times-- > 0) out += text;
  return out;
}

/// Plays moves that are a space apart, and gives the number that the rules ignored.
inline int steps(Match<Rules>& match, std::string moves) {
  std::ranges::replace(moves, ' ', '\n');
  const auto lines = read_lines(moves);
  return std::ranges::count_if(
      *lines, [&](const Line& line) { return !match.play(*Notation::read_move(line)); });
}

inline const Piece& piece_of(const Match<Rules>& match) { return match.state().falling.piece; }

}  // namespace arcade::blocks
