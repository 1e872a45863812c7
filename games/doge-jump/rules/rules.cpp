#include "rules/rules.h"

#include <utility>

namespace arcade::doge_jump {
namespace {

using Kind = Rules::Event::Kind;

/// Far enough behind the dog to be off the widest screen.
constexpr Fixed exit_x = -200_fx;

int32_t rock_interval(int32_t pace, Rng& course) {
  return course.between(72 - (2 * (pace - 1)), 108 - (3 * (pace - 1)));
}

int32_t packet_interval(Rng& course) { return course.between(75, 225); }

RockKind pick_rock(int32_t pace, Rng& course) {
  int32_t kinds = 0;
  for (const RockShape& shape : rock_shapes) kinds += shape.first_pace <= pace ? 1 : 0;
  return static_cast<RockKind>(course.below(kinds));
}

void move_dog(Rules::State& state, Events<Rules::Event>& events) {
  if (!state.jumping || ++state.jump_tick < jump_ticks) return;
  state.jump_tick = 0;
  state.jumping = std::exchange(state.jump_again, false);
  events.push({Kind::landed});
  if (state.jumping) events.push({Kind::jumped});
}

void move_course(Rules::State& state, Rng& course) {
  for (Rock& rock : state.rocks) rock.centre.x -= state.speed();
  for (Point& packet : state.packets) packet.x -= state.speed();
  state.rocks.erase_if([](const Rock& rock) { return rock.centre.x < exit_x; });
  state.packets.erase_if([](Point packet) { return packet.x < exit_x; });

  if (--state.ticks_to_rock == 0) {
    state.rocks.push_back(Rock::entering(pick_rock(state.pace(), course)));
    state.ticks_to_rock = rock_interval(state.pace(), course);
  }
  if (--state.ticks_to_packet == 0) {
    state.packets.push_back(packet_entry);
    state.ticks_to_packet = packet_interval(course);
  }
}

// Every contact is the last of its pair, so nothing needs an id of its own.
void collide(Rules::State& state, Events<Rules::Event>& events) {
  state.colliders.add(Tag::dog, 0, state.dog());
  for (const Point packet : state.packets)
    state.colliders.add(Tag::packet, 0, Box{packet, packet_size});
  for (const Rock& rock : state.rocks) state.colliders.add(Tag::rock, 0, rock.box());

  state.colliders.step({{Tag::dog, Tag::packet}, {Tag::dog, Tag::rock}}, [&](Contact<Tag> contact) {
    if (!contact.touching()) return;
    if (contact.b.tag == Tag::rock) {
      state.crashed = true;
      events.push({Kind::crashed});
      return;
    }
    // Packets are too far apart for two to be touched at once, so the index still holds.
    events.push({Kind::caught, state.packets[contact.b.index]});
    state.packets.erase(contact.b.index);
    state.points += points_per_packet;
  });
}

}  // namespace

Rules::State Rules::start(const RoundSetup& setup, Random& random) {
  State state{.top_pace = setup.settings[0]};
  state.ticks_to_rock = rock_interval(1, random.course);
  state.ticks_to_packet = packet_interval(random.course);
  return state;
}

bool Rules::apply(State& state, Action, Random&, Events<Event>& events) {
  if (!state.jumping) {
    state.jumping = true;
    events.push({Kind::jumped});
    return true;
  }
  if (state.jump_again || state.jump_tick < jump_ticks - early_tap_ticks) return false;
  state.jump_again = true;
  return true;
}

void Rules::tick(State& state, Random& random, Events<Event>& events) {
  move_dog(state, events);
  move_course(state, random.course);
  collide(state, events);
  const int32_t pace = state.pace();
  ++state.ticks;
  if (state.pace() > pace) events.push({Kind::quickened});
}

bool Rules::revive(State& state) {
  state.rocks.clear();
  state.jumping = state.jump_again = state.crashed = false;
  state.jump_tick = 0;
  state.ticks_to_rock += ticks_per_second;
  return true;
}

}  // namespace arcade::doge_jump
