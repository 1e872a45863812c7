#pragma once

#include "engine/match/rules.h"
#include "rules/pace.h"

namespace arcade::plane_war {

constexpr int32_t top_plane_speed = 12;  ///< Units a tick, on each axis.

/// The nearest place where the whole of the plane's picture is in the field.
Cell keep_inside(Cell place);
Cell place_of(const Plane& plane);
/// As far toward `target` as the plane gets in one tick.
Cell step_toward(const Plane& plane, Cell target);

void fly_plane(Plane& plane);
void fire_guns(State& state, const Pace& pace, Events<Event>& events);

}  // namespace arcade::plane_war
