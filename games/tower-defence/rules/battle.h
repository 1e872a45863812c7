#pragma once

#include "engine/match/rules.h"
#include "rules/state.h"

namespace arcade::tower_defence {

void start_wave(State& state, Rng& course, Events<Event>& events);
void spawn(State& state);
/// Enemies move, and those that reach the cake cost a life each.
void march(State& state, Events<Event>& events);
/// Each loaded tower fires at the enemies in range that are nearest the cake.
void open_fire(State& state, Events<Event>& events);
/// Removes the dead, and pays for them.
void collect_bounties(State& state, Events<Event>& events);

}  // namespace arcade::tower_defence
