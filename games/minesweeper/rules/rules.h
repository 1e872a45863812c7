#pragma once

#include <string>

#include "engine/match/rules.h"
#include "rules/modes.h"

namespace arcade::minesweeper {

enum class Phase : uint8_t { ready, playing, won, lost, resigned };

constexpr bool ended(Phase phase) { return phase >= Phase::won; }

enum class Verb : uint8_t {
  reveal,
  flag,      ///< Sets a flag, or clears it.
  chord,     ///< Reveals the blank neighbours of a number that has all its flags.
  question,  ///< Sets a question mark, or clears it.
};

inline constexpr std::array<std::string_view, 4> verbs{"reveal", "flag", "chord", "question"};

/// The tile after `flag` or `question`.
constexpr Tile toggled(Tile tile, Verb verb) {
  if (is_open(tile)) return tile;
  const Tile mark = verb == Verb::flag ? Tile::flag : Tile::question;
  return tile == mark ? Tile::covered : mark;
}

/// How far a round has come. The player may know all of it.
struct Progress {
  Phase phase = Phase::ready;
  int32_t clicks = 0;           ///< Actions that changed the board.
  int32_t started_ms = 0;       ///< The round's clock at the first reveal.
  int32_t elapsed_ms = 0;       ///< From the first reveal to the latest action.
  bool dealer_gave_up = false;  ///< This no-guess board may need a guess after all.

  bool operator==(const Progress&) const = default;
};

/// Open every safe cell. Each number counts the mines around it.
struct Rules {
  static constexpr GameInfo info{
      .id = "minesweeper",
      .revision = 1,
      .title = {"Minesweeper", "扫雷"},
      .tagline = {"Read the numbers, beat the clock", "看懂数字，和时间赛跑"},
      .how_to_play = {"Open every cell that hides no mine. A number counts the mines in the eight "
                      "cells around it, and your first cell is always safe.\n"
                      "Hold a cell, or right-click it, to plant a flag. The switch swaps tapping "
                      "and holding.\n"
                      "Tap a number that has all its flags to open its other neighbours.\n"
                      "Drag and pinch to move around a big board. The fastest win ranks first.",
                      "翻开所有没有雷的格子。数字表示周围八格中的雷数，第一下一定安全。\n"
                      "长按或右键插旗；用开关可以对调点击和长按。\n"
                      "数字周围的旗插够后，点它就能翻开其余的格子。\n"
                      "大棋盘可以拖动、双指缩放。用时越短，排名越高。"},
      .modes = modes,
  };

  struct State {
    Level level;
    Mines mines;  ///< Of no size until the first reveal lays them.
    Tiles tiles;
    int32_t opened = 0;
    Progress progress;

    bool operator==(const State&) const = default;
  };

  /// All that the player may see. Before the end it tells nothing of the mines but the numbers.
  struct Seen {
    Tiles tiles;
    int32_t mines = 0;
    Progress progress;
    int32_t bbbv = 0;       ///< 0 before the end.
    int32_t bbbv_done = 0;  ///< How much of it was cleared. 0 before the end.

    bool operator==(const Seen&) const = default;
  };

  struct Action {
    Verb verb{};
    Cell cell;
    int32_t clock_ms = 0;

    bool operator==(const Action&) const = default;
  };
  /// There are none: a refereed view has only `Seen`, so every view works from its changes.
  struct Event {};

  static const Phrase* check(const RoundSetup& setup);
  static State start(const RoundSetup& setup, Random& random);
  /// A round on mines that are already laid, so its first reveal may hit one.
  static State on_mines(const Mines& mines);
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  static Outcome outcome(const State& state);

  static Seen observe(const State& state);
  static Seen disclose(State state);
  /// Nothing for an unknown verb.
  static std::string write_move(Action action);
  static void stamp(Action& action, int32_t clock_ms) { action.clock_ms = clock_ms; }
};

}  // namespace arcade::minesweeper
