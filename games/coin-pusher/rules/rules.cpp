#include "rules/rules.h"

namespace arcade::coin_pusher {
namespace {

using State = Rules::State;

constexpr Fixed shake_speed = 0.5_fx;

/// Few coins follow the last two prizes to push them. Were the richest among those, the draw would
/// decide the round.
void shuffle_bag(State& state, Rng& course) {
  constexpr int early_places = 3;
  do {
    course.shuffle(state.bag);
  } while (std::ranges::max_element(state.bag) - state.bag.begin() >= early_places);
}

void release(State& state, int16_t prize, Events<Event>& events) {
  const Piece piece{static_cast<int16_t>(opening_coins + state.coins_spent + state.prizes_released),
                    prize};
  const Arrival& arrival = state.arrivals.push_back({piece, chute_x(state.tick)});
  events.push({Event::Kind::dropped, piece, {Fixed::of(arrival.x), Fixed::of(arrival.y())}});
}

void drop_coin(State& state, Events<Event>& events) {
  release(state, 0, events);
  --state.coins_left;
  state.drop_ready_at = state.tick + ticks_between_drops;
  if (++state.coins_spent % coins_per_prize == 0)
    state.prize_due_at = state.tick + prize_delay_ticks;
}

void release_prize(State& state, Rng& course, Events<Event>& events) {
  release(state, state.next_prize(), events);
  if (++state.prizes_released % bag_size == 0) shuffle_bag(state, course);
}

void move_pusher(State& state) {
  const Fixed before = state.pusher.face;
  state.pusher.advance();
  state.table.move(pusher_mover, {{}, state.pusher.face - before});
}

void advance_arrivals(State& state, Events<Event>& events) {
  state.arrivals.erase_if([&](Arrival& arrival) {
    ++arrival.age_ticks;
    Disc disc = arrival.piece.disc_at({Fixed::of(arrival.x), Fixed::of(arrival.y())});
    if (disc.at.y < state.pusher.face + disc.radius) return false;
    disc.velocity.y = Fixed::of(Arrival::slide_speed);
    state.table.add(disc);
    events.push({Event::Kind::joined, arrival.piece, disc.at});
    return true;
  });
}

void pay_out(State& state, Events<Event>& events) {
  state.table.remove_if([&](const Disc& disc) {
    if (disc.at.y <= Fixed::of(front_edge)) return false;
    const Piece piece = Piece::of(disc);
    const bool lost = over_gutter(disc.at.x);
    if (!lost) state.score += piece.points();
    if (piece.prize == 0) ++(lost ? state.coins_lost : state.coins_paid);
    events.push({lost ? Event::Kind::lost : Event::Kind::paid, piece, disc.at});
    return true;
  });
}

}  // namespace

bool Rules::State::allows(Move move) const {
  switch (move) {
    case Move::drop: return coins_left > 0 && tick >= drop_ready_at;
    case Move::shake: return tick >= shake_ready_at;
    case Move::extend: return tick >= extend_ready_at;
  }
  return false;
}

State Rules::start(const RoundSetup& setup, Random& random) {
  const int32_t coins = setup.settings[0];
  State state{.table = lay_table(coins + (coins / coins_per_prize)), .coins_left = coins};
  for (int i = 0; i < bag_size; ++i) state.bag[i] = setup.settings[1 + i];
  shuffle_bag(state, random.course);
  return state;
}

bool Rules::apply(State& state, Action action, Random& /*random*/, Events<Event>& events) {
  if (!state.allows(action.move)) return false;
  if (action.move == Move::drop) {
    drop_coin(state, events);
  } else if (action.move == Move::shake) {
    state.shake_ends_at = state.tick + shake_ticks;
    state.shake_ready_at = state.tick + shake_cooldown_ticks;
    events.push({Event::Kind::shook});
  } else {
    state.pusher.extending = true;
    state.extend_ready_at = state.tick + extend_cooldown_ticks;
    events.push({Event::Kind::extended});
  }
  return true;
}

void Rules::tick(State& state, Random& random, Events<Event>& events) {
  move_pusher(state);
  advance_arrivals(state, events);
  if (state.shaking()) {
    for (Disc& disc : state.table.discs()) disc.velocity.y = std::max(disc.velocity.y, shake_speed);
  }
  state.table.step();
  pay_out(state, events);
  if (++state.tick == state.prize_due_at) release_prize(state, random.course, events);
}

}  // namespace arcade::coin_pusher
