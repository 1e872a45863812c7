#pragma once

#include <array>

#include "engine/match/rules.h"
#include "rules/board.h"

namespace arcade::popstar {

/// In the order of `modes`.
enum class Variant : uint8_t { levels, classic, samegame };

inline constexpr std::array<Mode, 3> modes{{
    {.name = "levels",
     .title = {"Levels", "闯关"},
     .blurb = {"Bombs, stones and rising targets", "炸弹、石块，目标越来越高"}},
    {.name = "classic",
     .title = {"Classic", "经典"},
     .blurb = {"Only stars, as you remember it", "只有星星，原汁原味"}},
    {.name = "samegame",
     .title = {"SameGame", "大棋盘"},
     .blurb = {"One big board to think about", "一盘定胜负，慢慢想"}},
}};

int32_t group_points(Variant variant, int stars);
int32_t end_bonus(Variant variant, int stars_left);
/// The total that carries a player past this level.
int32_t target(Variant variant, int level);

/// Pick a group of one colour to pop it. Bigger groups pay far more.
struct Rules {
  static constexpr GameInfo info{
      .id = "popstar",
      .revision = 1,
      .title = {"PopStar", "消灭星星"},
      .tagline = {"Save up a colour, then pop it all", "攒一大片，一口气消掉"},
      .how_to_play = {"Tap two or more touching stars of one colour to pop them. Hold to see the "
                      "points first.\n"
                      "One big group pays far more than many small ones.\n"
                      "Leave fewer than ten stars for a bonus, and reach the target to go on.\n"
                      "A bomb takes its neighbours along. A stone falls once no star touches it.",
                      "点击两颗以上相连的同色星星即可消除，按住可先看得分。\n"
                      "一次消得越多，得分越高。\n"
                      "剩余少于十颗有奖励，达到目标分数就能过关。\n"
                      "炸弹会带走周围的星星；石块旁边没有星星时会掉落。"},
      .modes = modes,
  };

  struct State {
    Variant variant{};
    Board board;
    int32_t level = 1;
    int32_t score = 0;
    bool last_board = false;
    bool over = false;

    bool operator==(const State&) const = default;
  };
  struct Action {
    Cell cell;
  };
  using Event = popstar::Event;

  static State start(const RoundSetup& setup, Random& random);
  /// One given board, with no level after it.
  static State on_board(Variant variant, const Board& board);
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  static Outcome outcome(const State& state) { return {.over = state.over, .score = state.score}; }
};

}  // namespace arcade::popstar
