#pragma once

#include <array>

#include "engine/match/rules.h"
#include "rules/state.h"

namespace arcade::plane_war {

inline constexpr std::array<Mode, 2> modes{{
    {.name = "waves",
     .title = {"Waves", "闯关"},
     .blurb = {"Squadrons, pick-ups and bosses", "编队、补给和首领"}},
    {.name = "classic",
     .title = {"Classic", "经典"},
     .blurb = {"One gun, one life, ever faster", "一门炮，一条命，越打越快"}},
}};

/// Steer a plane that fires by itself through wave after wave of enemies.
struct Rules {
  static constexpr GameInfo info{
      .id = "plane-war",
      .revision = 1,
      .title = {"Plane War", "飞机大战"},
      .tagline = {"Weave through the fire, down the boss", "穿过弹幕，击落首领"},
      .how_to_play =
          {"Drag anywhere, move the mouse or use the arrows. The plane fires by itself.\n"
           "Do not touch an enemy. Shots hurt only the cockpit, and near misses score.\n"
           "Catch more guns, shields and bombs. Space or the button drops a bomb.\n"
           "Every ten kills raise the multiplier. Enemies that get past lower it.",
           "在任意位置拖动，或用鼠标、方向键驾驶，飞机会自动开火。\n"
           "别撞上敌机。子弹只有打中座舱才算命中，擦身而过还能得分。\n"
           "拾取火力、护盾和炸弹，按空格或按钮投弹。\n"
           "每击落十架，得分倍率提高；放走敌机则会降低。"},
      .modes = modes,
  };

  using State = plane_war::State;
  using Event = plane_war::Event;

  enum class Verb : uint8_t {
    fly_to,  ///< The place `to`, as a pointer asks.
    head,    ///< In the direction `to`, as keys ask: -1, 0 or 1 on each axis.
    bomb,
  };
  struct Action {
    Verb verb{};
    Cell to;
  };

  /// What to play before each tick to follow a pointer. It names only the next step, so that the
  /// replay takes at most 22 bits a tick however wildly the pointer moves.
  static Action follow(const State& state, Cell pointer);

  static State start(const RoundSetup& setup, Random& random);
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  static void tick(State& state, Random& random, Events<Event>& events);
  static bool revive(State& state);
  static Outcome outcome(const State& state);
};

}  // namespace arcade::plane_war
