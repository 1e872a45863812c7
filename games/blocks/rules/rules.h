#pragma once

#include <array>

#include "engine/match/rules.h"
#include "rules/keypad.h"
#include "rules/scoring.h"

namespace arcade::blocks {

/// In the order of `modes`.
enum class Variant : uint8_t { endless, sprint };

inline constexpr std::array<Mode, 2> modes{{
    {.name = "endless",
     .title = {"Endless", "无尽"},
     .blurb = {"Faster every ten lines", "每消十行，速度加快"}},
    {.name = "sprint",
     .title = {"Sprint", "竞速"},
     .blurb = {"Forty lines against the clock", "消除四十行，比谁更快"},
     .best = Best::lowest,
     .unit = Unit::milliseconds},
}};

constexpr int32_t previews = 5;
constexpr int32_t lines_per_level = 10;
constexpr int32_t sprint_lines = 40;
constexpr int32_t lock_delay_ticks = 30;
constexpr int32_t max_lock_restarts = 15;
/// The longest sequence that a position may dictate.
constexpr int32_t max_given_pieces = 1000;

/// The pieces to come, soonest first.
using Queue = InplaceVector<Kind, max_given_pieces>;

/// The piece in play, and all that ends with it.
struct Falling {
  static constexpr int32_t no_turn = -1;

  Piece piece;
  int32_t last_kick = no_turn;  ///< Of its last movement, if that was a turn.
  int32_t descent = 0;          ///< Time toward the next row, in sixtieths of a millisecond.
  int32_t lowest_row = 0;
  bool landed = false;  ///< Since it reached `lowest_row`.
  int32_t grounded_ticks = 0;
  int32_t restarts = 0;

  bool operator==(const Falling&) const = default;
};

struct Event {
  enum class Kind : uint8_t {
    shifted,
    turned,
    lowered,  ///< One row, by soft drop.
    held,
    slammed,      ///< By hard drop, `number` rows down to `piece`.
    row_cleared,  ///< Row `number`, which held `row`. The highest comes first.
    locked,       ///< `piece`, for `clear` and `number` points.
    levelled_up,
  };

  Kind kind{};
  Piece piece;
  int32_t number = 0;
  Row row{};
  Clear clear;
};

/// Fit falling pieces into full rows.
struct Rules {
  static constexpr GameInfo info{
      .id = "blocks",
      .revision = 1,
      .title = {"Blocks", "俄罗斯方块"},
      .tagline = {"Stack them neatly, clear four at once", "码得整整齐齐，一次消四行"},
      .how_to_play = {"Fill a row to clear it. The round ends when the stack reaches the top.\n"
                      "Touch: drag to move, tap to turn, flick down to drop, flick up to hold.\n"
                      "Keys: arrows to move and turn, Z to turn back, Space to drop, C to hold.\n"
                      "Four rows at once, T-spins and clears in a row pay the most.",
                      "填满一行即可消除，方块堆到顶就结束。\n"
                      "触屏：拖动移动，点击旋转，下滑落底，上滑暂存。\n"
                      "键盘：方向键移动和旋转，Z 反转，空格落底，C 暂存。\n"
                      "一次消四行、T 旋和连续消除得分最高。"},
      .modes = modes,
  };

  struct State {
    Variant variant{};
    Rng bag;  ///< The course's stream, kept here so that a given position deals the same way.
    Field field;
    Falling falling;
    Queue queue;
    Kind held = Kind::none;
    bool may_hold = true;
    Keypad keypad;
    Streaks streaks;
    int64_t points = 0;
    int32_t lines = 0;
    int32_t pieces = 0;
    int32_t ticks = 0;
    bool topped_out = false;

    bool operator==(const State&) const = default;
    int32_t level() const { return variant == Variant::sprint ? 1 : 1 + (lines / lines_per_level); }
    bool finished() const { return variant == Variant::sprint && lines >= sprint_lines; }
  };

  enum class Verb : uint8_t {
    press,  ///< The key of `move`, which the next tick plays.
    release,
    step,    ///< `move`, once and at once: a finger's drag, or a line of text.
    adjust,  ///< To `handling`. It is an action, so any handling is ranked and replays alike.
  };
  struct Action {
    Verb verb{};
    Move move{};
    Handling handling;
  };
  using Event = blocks::Event;

  static State start(const RoundSetup& setup, Random& random);
  /// A given field and the first pieces. `piece`, if there is one, must fit.
  static State on_field(const RoundSetup& setup, const Field& field, std::optional<Piece> piece,
                        const Queue& queue);
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  static void tick(State& state, Random& random, Events<Event>& events);
  static bool revive(State& state);
  static Outcome outcome(const State& state);
};

}  // namespace arcade::blocks
