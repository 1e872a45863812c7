#include "rules/plane.h"

#include <algorithm>

namespace arcade::plane_war {
namespace {

constexpr int32_t half_picture = 25;
constexpr Fixed muzzle_height = 30_fx;

// A held key gathers speed, so that a tap is a nudge and a hold crosses the field in a second.
constexpr int32_t first_key_speed = 3;
constexpr int32_t top_key_speed = 8;
constexpr int32_t ticks_per_key_speed = 2;

}  // namespace

Cell keep_inside(Cell place) {
  return {std::clamp(place.x, half_picture, field_size.x.floor() - half_picture),
          std::clamp(place.y, half_picture, field_size.y.floor() - half_picture)};
}

Cell place_of(const Plane& plane) { return {plane.body.at.x.floor(), plane.body.at.y.floor()}; }

Cell step_toward(const Plane& plane, Cell target) {
  const Cell place = place_of(plane);
  const Cell way = keep_inside(target) - place;
  return place + Cell{std::clamp(way.x, -top_plane_speed, top_plane_speed),
                      std::clamp(way.y, -top_plane_speed, top_plane_speed)};
}

void fly_plane(Plane& plane) {
  if (plane.heading != Cell{}) {
    const int32_t speed = first_key_speed + (plane.heading_ticks++ / ticks_per_key_speed);
    plane.target = keep_inside(place_of(plane) + (plane.heading * std::min(speed, top_key_speed)));
  }
  const Cell next = step_toward(plane, plane.target);
  plane.body.move_to({Fixed::of(next.x), Fixed::of(next.y)});
  if (plane.grace_ticks > 0) --plane.grace_ticks;
}

void fire_guns(State& state, const Pace& pace, Events<Event>& events) {
  Plane& plane = state.plane;
  if (++plane.reload_ticks < pace.fire_interval_ticks) return;
  plane.reload_ticks = 0;
  for (int32_t gun = 0; gun < plane.guns; ++gun) {
    const int32_t side = (2 * gun) - (plane.guns - 1);
    const Fixed spread = plane.guns == Plane::max_guns ? 0.3_fx * side : 0_fx;
    state.launch(state.bullets,
                 {{.at = plane.body.at + Point{8_fx * side, -muzzle_height}, .step = {spread}}});
  }
  events.push({.kind = Event::Kind::fired});
}

}  // namespace arcade::plane_war
