#pragma once

#include "engine/core/json_writer.h"
#include "rules/rules.h"

namespace arcade::tower_defence {

struct Notation {
  static void report(const State& state, JsonWriter& out) {
    out.field("wave", state.wave_number).field("kills", state.kills).field("lives", state.lives);
    out.field("gold", state.gold).field("towers", state.towers.size());
  }
};

}  // namespace arcade::tower_defence
