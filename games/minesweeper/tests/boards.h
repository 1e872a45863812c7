#pragma once

#include "engine/match/match.h"
#include "headless/notation.h"

namespace arcade::minesweeper {

inline Rules::State laid(std::string_view rows) {
  return *Notation::read_position(*read_lines(rows), {});
}

/// Plays moves as text, and gives the number that the rules allowed.
inline int play(Match<Rules>& match, std::string_view moves) {
  int allowed = 0;
  const auto lines = read_lines(moves);
  for (const Line& line : *lines) allowed += match.play(*Notation::read_move(line));
  return allowed;
}

inline std::vector<std::string> visible(const Match<Rules>& match) {
  return write_visible(match.state().tiles);
}

inline RoundSetup setup_of(std::string_view mode, uint64_t seed = 0) {
  return usual_setup(Rules::info, *Rules::info.find_mode(mode), seed);
}

inline RoundSetup custom(int width, int height, int mines, uint64_t seed = 0) {
  RoundSetup setup = setup_of("custom", seed);
  setup.settings[0] = width;
  setup.settings[1] = height;
  setup.settings[2] = mines;
  return setup;
}

}  // namespace arcade::minesweeper
