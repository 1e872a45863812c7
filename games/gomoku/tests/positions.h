#pragma once

#include "engine/match/match.h"
#include "headless/notation.h"

namespace arcade::gomoku {

constexpr std::array variants{Variant::freestyle, Variant::standard, Variant::renju};

inline RoundSetup setup_of(Variant variant, uint64_t seed = 0) {
  return usual_setup(Rules::info, static_cast<int32_t>(variant), seed);
}

/// The rows in the top left corner of a full-sized board.
inline Rules::State position(Variant variant, const std::vector<std::string_view>& rows,
                             Stone turn = Stone::black) {
  Board board = Rules::State{}.board;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      board[{x, y}] = static_cast<Stone>(std::string_view(".BW").find(rows[y][x]));
    }
  }
  return Rules::on_board(setup_of(variant), board, turn);
}

/// An unfinished game with stones crowded at random into a 9x9 patch, two in three of them black.
inline Rules::State crowded(Variant variant, uint64_t seed, int stones, Stone turn) {
  Rng rng{seed};
  Board board = Rules::State{}.board;
  const Cell corner{rng.below(7), rng.below(7)};
  for (int i = 0; i < stones; ++i) {
    const Cell cell = corner + Cell{rng.below(9), rng.below(9)};
    const Stone side = rng.below(3) == 0 ? Stone::white : Stone::black;
    const bool wins = winning_row(board, cell, side, Variant::freestyle).length > 0;
    if (!wins) board[cell] = side;
  }
  return Rules::on_board(setup_of(variant), board, turn);
}

}  // namespace arcade::gomoku
