#pragma once

#include <algorithm>
#include <array>

#include "engine/match/rules.h"
#include "engine/physics/colliders.h"
#include "rules/course.h"

namespace arcade::doge_jump {

inline constexpr std::array<Setting, 1> settings{{{.name = "top_pace",
                                                   .title = {"Top pace", "最高速度"},
                                                   .usual = max_pace,
                                                   .min = 1,
                                                   .max = max_pace}}};

inline constexpr std::array<Mode, 1> modes{
    {{.name = "endless",
      .title = {"Run", "开跑"},
      .blurb = {"Faster every 15 seconds", "每 15 秒加速一次"},
      .settings = settings}}};

struct Rock {
  RockKind kind{};
  Point centre;

  static constexpr Rock entering(RockKind kind) { return {kind, entering_rock(kind).centre}; }
  bool operator==(const Rock&) const = default;
  Box box() const { return {centre, entering_rock(kind).size}; }
};

enum class Tag : uint8_t { dog, packet, rock };

/// Jump the rocks and catch the red packets.
struct Rules {
  static constexpr GameInfo info{
      .id = "doge-jump",
      .revision = 1,
      .title = {"Doge-Jump", "旺财跳跳"},
      .tagline = {"Leap the rocks, grab the red packets", "跳过石头，抢红包"},
      .how_to_play = {"Tap, or press Space, to jump. A tap just before you land jumps again.\n"
                      "Each red packet gives 100 points. Some are not worth the landing.\n"
                      "One rock ends the run. The pace rises, and the rocks grow.",
                      "点击屏幕或按空格起跳；落地前一刻再点，可以连跳。\n"
                      "每个红包 100 分，但别为了红包落在石头上。\n"
                      "碰到石头就结束。越跑越快，石头也越来越大。"},
      .modes = modes,
  };

  struct State {
    int32_t top_pace = max_pace;
    int32_t ticks = 0;
    bool jumping = false;
    int32_t jump_tick = 0;
    bool jump_again = false;
    /// Both oldest first.
    InplaceVector<Rock, 4> rocks;
    InplaceVector<Point, 4> packets;
    int32_t ticks_to_rock = 0;
    int32_t ticks_to_packet = 0;
    Colliders<Tag, 9, 4> colliders;
    int32_t points = 0;
    bool crashed = false;

    bool operator==(const State&) const = default;
    int32_t pace() const { return std::min(top_pace, 1 + (ticks / ticks_per_pace)); }
    Fixed speed() const { return speed_at(pace()); }
    Box dog() const { return {{dog_x, running_y + jump_height(jump_tick)}, dog_size}; }
  };
  /// A tap.
  struct Action {};
  struct Event {
    enum class Kind : uint8_t { jumped, landed, caught, quickened, crashed };

    Kind kind;
    Point place;  ///< Of the packet that was caught.
  };

  static State start(const RoundSetup& setup, Random& random);
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  static void tick(State& state, Random& random, Events<Event>& events);
  static bool revive(State& state);
  static Outcome outcome(const State& state) {
    return {.over = state.crashed, .score = state.points, .tiebreak = state.ticks};
  }
};

}  // namespace arcade::doge_jump
