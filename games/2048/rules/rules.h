#pragma once

#include <array>

#include "engine/match/rules.h"
#include "rules/board.h"

namespace arcade::game_2048 {

inline constexpr std::array<Mode, 1> modes{{
    {.name = "classic",
     .title = {"Classic", "经典"},
     .blurb = {"Make 2048, then keep going", "合出 2048，还能继续"}},
}};

/// Slide all the tiles one way. Two that are equal become one of twice the value.
struct Rules {
  static constexpr GameInfo info{
      .id = "2048",
      .revision = 1,
      .title = {"2048", "2048"},
      .tagline = {"Slide, merge, double up", "滑一滑，翻一倍"},
      .how_to_play = {"Swipe, or press an arrow key, to slide every tile that way.\n"
                      "Two equal tiles merge into one and score its value. Each move brings a "
                      "new 2 or 4.\n"
                      "Make 2048 to win, and play on until nothing can move.\n"
                      "It helps to keep your biggest tile in a corner.",
                      "滑动屏幕或按方向键，所有方块会一起移动。\n"
                      "相同的两块合成一块，合出多少得多少分。每走一步会出现一个 2 或 4。\n"
                      "合出 2048 即获胜，之后可以继续，直到无路可走。\n"
                      "小窍门：把最大的方块留在角落。"},
      .modes = modes,
  };

  struct State {
    Board board;
    int64_t score = 0;

    bool operator==(const State&) const = default;
    bool won() const { return highest(board) >= winning_rank; }
  };
  struct Action {
    Direction direction{};
  };
  using Event = game_2048::Event;

  static State start(const RoundSetup& setup, Random& random);
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  static Outcome outcome(const State& state) {
    return {.over = !has_move(state.board), .score = state.score};
  }
};

}  // namespace arcade::game_2048
