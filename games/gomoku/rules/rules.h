#pragma once

#include <array>
#include <string>

#include "engine/match/rules.h"
#include "rules/board.h"
#include "rules/renju.h"

namespace arcade::gomoku {

/// Who sits opposite the player: the computer at one of four levels, or a second person.
enum class Rival : uint8_t { chick, panda, fox, dragon, person };

inline constexpr std::array<Phrase, 5> rival_names{{
    {"Lv1 Chick", "1级 小鸡"},
    {"Lv2 Panda", "2级 熊猫"},
    {"Lv3 Fox", "3级 狐狸"},
    {"Lv4 Dragon", "4级 神龙"},
    {"2 players", "双人对弈"},
}};
inline constexpr std::array<Phrase, 2> colour_names{{{"Black", "黑棋"}, {"White", "白棋"}}};

inline constexpr std::array<Setting, 2> settings{{
    {.name = "opponent",
     .title = {"Opponent", "对手"},
     .usual = static_cast<int32_t>(Rival::panda),
     .max = static_cast<int32_t>(Rival::person),
     .chooser = Chooser::player,
     .choices = rival_names},
    {.name = "colour",
     .title = {"You play", "执子"},
     .max = 1,
     .chooser = Chooser::player,
     .choices = colour_names},
}};

constexpr Mode race_to_five(std::string_view name, Phrase title, Phrase blurb) {
  return {name, title, blurb, Best::lowest, Unit::moves, Ranking::refereed, settings};
}

inline constexpr std::array modes{
    race_to_five("freestyle", {"Freestyle", "无禁手"},
                 {"Five or more in a row win", "五子或更多连成一线即胜"}),
    race_to_five("standard", {"Standard", "标准"},
                 {"Exactly five: six do not count", "恰好五子才算赢，长连不算"}),
    race_to_five("renju", {"Renju", "有禁手"},
                 {"Black has forbidden points", "黑棋禁三三、四四和长连"}),
};

/// Two sides take turns to place a stone, and five in a row win. Each action is for the side to
/// move, so the computer is a player like any other.
struct Rules {
  static constexpr GameInfo info{
      .id = "gomoku",
      .revision = 1,
      .title = {"Gomoku", "五子棋"},
      .tagline = {"Five in a row, before they get there", "抢先连成五子"},
      .how_to_play = {"Take turns to place a stone, Black first. Five in a row win: across, down "
                      "or slanting.\n"
                      "On a small screen, touch to aim and tap again to place. With keys, use the "
                      "arrows and Enter.\n"
                      "In Renju, Black may not make two open threes, two fours, or six in a row. "
                      "Crosses mark those points.\n"
                      "Beat Panda as Black, in as few moves as you can, to enter the ranking.",
                      "黑棋先行，轮流落子，横、竖、斜连成五子即胜。\n"
                      "小屏幕上先点选位置，再点一次落子；键盘用方向键和回车。\n"
                      "有禁手时，黑棋不能下三三、四四和长连，禁手点会用叉号标出。\n"
                      "执黑战胜熊猫即可上榜，步数越少排名越高。"},
      .modes = modes,
  };

  struct State {
    Variant variant{};
    Rival rival = Rival::person;
    Stone player = Stone::black;  ///< The side whose moves are the score.
    Stone turn = Stone::black;
    Stone winner = Stone::none;
    bool over = false;
    Board board = Board::of_size({usual_side, usual_side});
    Points moves;  ///< In the order played.

    bool operator==(const State&) const = default;
    bool computer_to_move() const { return !over && rival != Rival::person && turn != player; }
  };
  /// The board hides nothing. The referee keeps only the seed, which varies the computer's play.
  using Seen = State;
  struct Action {
    Cell cell;
  };
  struct Event {
    Cell placed;
  };

  static State start(const RoundSetup& setup, Random& random);
  /// A given board, on which at most one side has a winning row.
  static State on_board(const RoundSetup& setup, const Board& board, Stone turn);
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  static Outcome outcome(const State& state);
  static Seen observe(const State& state) { return state; }
  static std::string write_move(Action action) { return str(action.cell.x, " ", action.cell.y); }
};

bool can_play(const Rules::State& state, Cell cell);
/// `Rules::apply`, for whoever needs no events.
bool place_stone(Rules::State& state, Cell cell);
/// Why the side to move may not play this empty point.
Foul foul_at(const Rules::State& state, Cell cell);
/// Every empty point that the side to move may not play, row by row.
Points forbidden_points(const Rules::State& state);

}  // namespace arcade::gomoku
