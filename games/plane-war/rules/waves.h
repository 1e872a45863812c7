#pragma once

#include "engine/match/rules.h"
#include "rules/pace.h"

namespace arcade::plane_war {

int32_t squads_in(int32_t wave);

/// Sends in whatever is due. What `course` gives does not depend on how the player does.
void send_waves(State& state, const Pace& pace, Rng& course, Events<Event>& events);

void drop_pickup(State& state, Gift gift, Point at);

}  // namespace arcade::plane_war
