#pragma once

#include <array>

#include "engine/match/rules.h"
#include "rules/table.h"

namespace arcade::coin_pusher {

constexpr int round_ticks = 7200;
constexpr int ticks_between_drops = 10;
constexpr int coins_per_prize = 20;
constexpr int prize_delay_ticks = 15;
constexpr int bag_size = 5;
constexpr int max_coins = 300;
constexpr int max_pieces = opening_coins + max_coins + (max_coins / coins_per_prize);

constexpr int shake_ticks = 60;
constexpr int shake_cooldown_ticks = 1200;
constexpr int extend_cooldown_ticks = 1800;

inline constexpr std::array<Setting, 1 + bag_size> settings{{
    {.name = "coins",
     .title = {"Coins in a round", "每局金币数"},
     .usual = 100,
     .min = 20,
     .max = max_coins},
    {.name = "prize_1", .title = {"Prize 1", "奖品 1"}, .usual = 10, .min = 2, .max = 999},
    {.name = "prize_2", .title = {"Prize 2", "奖品 2"}, .usual = 10, .min = 2, .max = 999},
    {.name = "prize_3", .title = {"Prize 3", "奖品 3"}, .usual = 25, .min = 2, .max = 999},
    {.name = "prize_4", .title = {"Prize 4", "奖品 4"}, .usual = 25, .min = 2, .max = 999},
    {.name = "prize_5", .title = {"Prize 5", "奖品 5"}, .usual = 100, .min = 2, .max = 999},
}};

inline constexpr std::array<Mode, 1> modes{{
    {.name = "classic",
     .title = {"Classic", "经典"},
     .blurb = {"Two minutes to fill the tray", "两分钟，推得越多越好"},
     .settings = settings},
}};

enum class Move : uint8_t { drop, shake, extend };

struct Event {
  enum class Kind : uint8_t { dropped, joined, paid, lost, shook, extended };

  Kind kind{};
  Piece piece;
  Point at;
};

/// Drop coins before a pusher, which drives the pile over the edge.
struct Rules {
  static constexpr GameInfo info{
      .id = "coin-pusher",
      .revision = 1,
      .title = {"Coin Pusher", "推金币"},
      .tagline = {"One more coin, and it all comes down", "再投一枚，哗啦啦全掉下来"},
      .how_to_play = {"Tap to drop a coin from the moving chute, or hold for a stream.\n"
                      "What falls in the tray scores. The gutters at both ends pay nothing.\n"
                      "Every 20th coin brings a prize. Drop it in the middle, and push it home.\n"
                      "Shake slides the pile forward. Extend gives one long stroke.",
                      "点击从移动的投币口投下金币，按住可连投。\n"
                      "掉进中间的托盘才得分，两侧的沟槽不得分。\n"
                      "每投 20 枚送一个奖品，把它投在中间，再推下来。\n"
                      "“震动”让金币整体前移，“加长”让推板推得更远。"},
      .modes = modes,
      .top_speed = 6,
      .max_ticks = round_ticks,
  };

  struct State {
    DiscWorld table;
    Pusher pusher;
    InplaceVector<Arrival, 24> arrivals;
    std::array<int16_t, bag_size> bag{};  ///< In the order of release.
    int32_t tick = 0;
    int32_t score = 0;

    int32_t coins_left = 0;
    int32_t coins_spent = 0;
    int32_t coins_paid = 0;
    int32_t coins_lost = 0;
    int32_t prizes_released = 0;

    // Ticks of the round.
    int32_t drop_ready_at = 0;
    int32_t prize_due_at = -1;
    int32_t shake_ends_at = 0;
    int32_t shake_ready_at = 0;
    int32_t extend_ready_at = 0;

    bool operator==(const State&) const = default;
    bool allows(Move move) const;
    bool shaking() const { return tick < shake_ends_at; }
    int16_t next_prize() const { return bag[prizes_released % bag_size]; }
  };
  struct Action {
    Move move;
  };
  using Event = coin_pusher::Event;

  static State start(const RoundSetup& setup, Random& random);
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  static void tick(State& state, Random& random, Events<Event>& events);
  static Outcome outcome(const State& state) {
    return {.over = state.tick >= round_ticks, .score = state.score};
  }
};

}  // namespace arcade::coin_pusher
