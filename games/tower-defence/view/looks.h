#pragma once

#include "art.h"
#include "engine/core/text.h"
#include "engine/render/colour.h"
#include "rules/state.h"
#include "view/sounds.h"

namespace arcade::tower_defence {

struct TowerLook {
  const char* id;  ///< For tests.
  Phrase name;
  Phrase virtue;
  Colour colour;
  const Picture* shot;
  Sound sound;
};

inline constexpr std::array<TowerLook, tower_kinds> tower_looks{{
    {"frost",
     {"Frost", "冰棍"},
     {"Frost halves an enemy's speed", "冰棍：让敌人速度减半"},
     rgb(0x8fdcff),
     &art::shard,
     sounds::frost},
    {"scatter",
     {"Scatter", "爆米花"},
     {"Scatter hits three at once", "爆米花：一次打三个"},
     rgb(0xffdf8a),
     &art::popcorn,
     sounds::scatter},
    {"rapid",
     {"Rapid", "糖球机"},
     {"Rapid never lets up on one", "糖球机：盯住一个连射"},
     rgb(0xa5eda0),
     &art::gumball,
     sounds::rapid},
    {"blizzard",
     {"Blizzard", "冰淇淋"},
     {"Blizzard slows a whole crowd", "冰淇淋：减速一大群"},
     rgb(0xb5c6ff),
     &art::snowflake,
     sounds::blizzard},
    {"sniper",
     {"Sniper", "汽水瓶"},
     {"Sniper hits hard from far away", "汽水瓶：射程远，伤害高"},
     rgb(0xdfbaff),
     &art::cork,
     sounds::sniper},
    {"flame",
     {"Flame", "蜡烛"},
     {"Flame burns everyone near it", "蜡烛：灼烧周围所有敌人"},
     rgb(0xffb399),
     &art::ember,
     sounds::flame},
}};

constexpr const Picture& picture_of(TowerKind kind, int level) {
  return art::tower[(kind * tower_levels) + level];
}
constexpr const Picture& picture_of(EnemyKind kind, int step = 0) {
  return art::enemy[(kind * 2) + (step % 2)];
}

}  // namespace arcade::tower_defence
