#pragma once

#include <array>

#include "engine/match/rules.h"
#include "rules/state.h"

namespace arcade::tower_defence {

inline constexpr std::array<Setting, 2> settings{{
    {.name = "gold",
     .title = {"Opening gold", "初始金币"},
     .usual = 2600,
     .min = 200,
     .max = 20'000},
    {.name = "lives", .title = {"Lives", "生命"}, .usual = 10, .min = 1, .max = 50},
}};

inline constexpr std::array<Mode, 3> modes{{
    {.name = "meadow",
     .title = {"Picnic Meadow", "野餐草地"},
     .blurb = {"A winding lane to learn on", "弯弯小路，正好上手"},
     .unit = Unit::waves,
     .settings = settings},
    {.name = "dunes",
     .title = {"Sugar Dunes", "砂糖沙丘"},
     .blurb = {"Two crossroads, hardier raiders", "两个路口，敌人更耐打"},
     .unit = Unit::waves,
     .settings = settings},
    {.name = "peaks",
     .title = {"Icing Peaks", "糖霜雪山"},
     .blurb = {"One hairpin, then a long dash", "一个急弯，一段冲刺"},
     .unit = Unit::waves,
     .settings = settings},
}};

/// Build towers beside the road, and keep the waves from the cake at its end.
struct Rules {
  static constexpr GameInfo info{
      .id = "tower-defence",
      .revision = 1,
      .title = {"Tower Defence", "蛋糕塔防"},
      .tagline = {"They are coming for the cake", "守住蛋糕，一口也不给"},
      .how_to_play = {"Choose a tower, then a place beside the road. Bends are best.\n"
                      "Tap a tower to upgrade it, twice at most, or to sell it for half.\n"
                      "Ice halves an enemy's speed, so the other towers get twice the shots.\n"
                      "Each enemy that reaches the cake costs a life. Blast and Stun can save it.",
                      "先选一座塔，再点路边的空地，拐角处最划算。\n"
                      "点击塔可以升级两次，也可以半价卖出。\n"
                      "冰冻让敌人速度减半，其他塔就能多打一倍。\n"
                      "每个碰到蛋糕的敌人扣一条命，危急时用轰炸和眩晕。"},
      .modes = modes,
      .top_speed = 3,
  };

  using State = tower_defence::State;
  using Event = tower_defence::Event;
  struct Action {
    enum class Kind : uint8_t { build, upgrade, sell, skill, call_wave };

    Kind kind{};
    uint8_t item = 0;  ///< The `TowerKind` to build, or the `Skill` to use.
    Cell cell;
  };

  static State start(const RoundSetup& setup, Random& random);
  static bool apply(State& state, Action action, Random& random, Events<Event>& events);
  static void tick(State& state, Random& random, Events<Event>& events);
  /// Sweeps the road clean and gives back a few lives.
  static bool revive(State& state);
  static Outcome outcome(const State& state) {
    return {.over = state.lives == 0, .score = state.waves_cleared(), .tiebreak = state.kills};
  }
};

using Action = Rules::Action;

}  // namespace arcade::tower_defence
