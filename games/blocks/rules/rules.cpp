#include "rules/rules.h"

#include <algorithm>
#include <utility>

namespace arcade::blocks {
namespace {

using State = Rules::State;

constexpr std::array ms_per_row{1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7};
constexpr int32_t soft_drop_speed = 20;
constexpr int32_t hard_drop_points = 2;
constexpr int32_t height_after_revive = 8;

void fill_previews(State& state) {
  if (state.queue.size() >= previews) return;
  auto bag = all_pieces;
  state.bag.shuffle(bag);
  for (const Kind kind : bag) state.queue.push_back(kind);
}

Kind take_next(State& state) {
  const Kind next = state.queue[0];
  state.queue.erase(0);
  fill_previews(state);
  return next;
}

void put_in_play(State& state, const Piece& piece) {
  state.falling = {
      .piece = piece, .lowest_row = piece.bottom(), .landed = state.field.supports(piece)};
}

void spawn(State& state, Kind kind) {
  const Piece piece = Piece::spawned(kind);
  state.topped_out = !state.field.fits(piece);
  const bool drops = !state.topped_out && !state.field.supports(piece);
  put_in_play(state, drops ? piece.moved(one_down) : piece);
}

/// Every successful movement comes through here, and so does all of the lock delay's bookkeeping.
void move_to(State& state, const Piece& piece, int32_t kick = Falling::no_turn) {
  Falling& falling = state.falling;
  const bool fell = kick == Falling::no_turn && piece.corner.x == falling.piece.corner.x;
  falling.piece = piece;
  falling.last_kick = kick;
  if (piece.bottom() < falling.lowest_row) {
    falling.lowest_row = piece.bottom();
    falling.landed = false;
    falling.restarts = falling.grounded_ticks = 0;
  } else if (!fell && falling.landed && falling.restarts < max_lock_restarts) {
    ++falling.restarts;
    falling.grounded_ticks = 0;
  }
  falling.landed |= state.field.supports(piece);
}

bool shift(State& state, int32_t distance, Events<Event>& events) {
  const Cell step{distance < 0 ? -1 : 1, 0};
  Piece piece = state.falling.piece;
  for (; distance != 0 && state.field.fits(piece.moved(step)); distance -= step.x) {
    piece = piece.moved(step);
  }
  if (piece == state.falling.piece) return false;
  move_to(state, piece);
  events.push({.kind = Event::Kind::shifted});
  return true;
}

bool turn(State& state, Move move, Events<Event>& events) {
  const auto kicked = state.field.turn(state.falling.piece,
                                       move == Move::cw ? Turn::clockwise : Turn::anticlockwise);
  if (!kicked) return false;
  move_to(state, kicked->piece, kicked->kick);
  const Spin spin = spin_of(state.field, kicked->piece, kicked->kick);
  events.push({.kind = Event::Kind::turned, .piece = kicked->piece, .clear = {.spin = spin}});
  return true;
}

bool lower(State& state, bool soft, Events<Event>& events) {
  if (state.field.supports(state.falling.piece)) return false;
  move_to(state, state.falling.piece.moved(one_down));
  if (soft) {
    ++state.points;
    events.push({.kind = Event::Kind::lowered});
  }
  return true;
}

bool hold(State& state, Events<Event>& events) {
  if (!std::exchange(state.may_hold, false)) return false;
  const Kind out = std::exchange(state.held, state.falling.piece.kind);
  spawn(state, out == Kind::none ? take_next(state) : out);
  events.push({.kind = Event::Kind::held});
  return true;
}

int32_t clear_rows(Field& field, int32_t bottom, Events<Event>& events) {
  int32_t count = 0;
  for (int32_t y = std::min(bottom + 3, field_rows - 1); y >= bottom; --y) {
    if (!is_full(field.rows[y])) continue;
    events.push({.kind = Event::Kind::row_cleared, .number = y, .row = field.rows[y]});
    field.remove_row(y);
    ++count;
  }
  return count;
}

void lock(State& state, Events<Event>& events) {
  const Piece piece = state.falling.piece;
  const int32_t kick = state.falling.last_kick;
  const int32_t level = state.level();

  Clear clear{.spin = kick == Falling::no_turn ? Spin::none : spin_of(state.field, piece, kick)};
  state.field.place(piece);
  clear.lines = clear_rows(state.field, piece.bottom(), events);
  clear.emptied = state.field.height() == 0;
  clear = state.streaks.extend(clear);

  const int32_t points = clear.points() * level;
  state.points += points;
  state.lines += clear.lines;
  ++state.pieces;
  state.may_hold = true;
  events.push({.kind = Event::Kind::locked, .piece = piece, .number = points, .clear = clear});
  if (state.level() > level) events.push({.kind = Event::Kind::levelled_up});

  state.topped_out = piece.bottom() >= visible_rows;
  if (!state.topped_out && !state.finished()) spawn(state, take_next(state));
}

void hard_drop(State& state, Events<Event>& events) {
  const Piece landing = state.field.landing(state.falling.piece);
  const int32_t rows = state.falling.piece.corner.y - landing.corner.y;
  if (rows > 0) move_to(state, landing);
  state.points += rows * hard_drop_points;
  events.push({.kind = Event::Kind::slammed, .piece = landing, .number = rows});
  lock(state, events);
}

void fall(State& state, bool soft, Events<Event>& events) {
  const int32_t row_time =
      ms_per_row[std::min<int>(state.level(), ms_per_row.size()) - 1] * ticks_per_second;
  int32_t& descent = state.falling.descent;
  descent += 1000 * (soft ? soft_drop_speed : 1);
  while (descent >= row_time && lower(state, soft, events)) descent -= row_time;
}

void rest(State& state, Events<Event>& events) {
  Falling& falling = state.falling;
  if (!state.field.supports(falling.piece)) return;
  falling.descent = 0;
  if (++falling.grounded_ticks >= lock_delay_ticks || falling.restarts == max_lock_restarts) {
    lock(state, events);
  }
}

bool step(State& state, Move move, Events<Event>& events) {
  switch (move) {
    case Move::left: return shift(state, -1, events);
    case Move::right: return shift(state, 1, events);
    case Move::cw:
    case Move::ccw: return turn(state, move, events);
    case Move::soft: return lower(state, true, events);
    case Move::hard: hard_drop(state, events); return true;
    case Move::hold: return hold(state, events);
  }
  return false;
}

}  // namespace

State Rules::start(const RoundSetup& setup, Random& /*random*/) {
  return on_field(setup, {}, std::nullopt, {});
}

State Rules::on_field(const RoundSetup& setup, const Field& field, std::optional<Piece> piece,
                      const Queue& queue) {
  State state{.variant = static_cast<Variant>(setup.mode),
              .bag = Random::from(setup.seed).course,
              .field = field,
              .queue = queue};
  fill_previews(state);
  if (piece) {
    put_in_play(state, *piece);
  } else {
    spawn(state, take_next(state));
  }
  return state;
}

bool Rules::apply(State& state, Action action, Random& /*random*/, Events<Event>& events) {
  if (static_cast<int>(action.move) >= move_count) return false;
  switch (action.verb) {
    case Verb::press: return state.keypad.press(action.move);
    case Verb::release: return state.keypad.release(action.move);
    case Verb::step: return step(state, action.move, events);
    case Verb::adjust: return state.keypad.adjust(action.handling);
  }
  return false;
}

void Rules::tick(State& state, Random& /*random*/, Events<Event>& events) {
  ++state.ticks;
  const Orders orders = state.keypad.tick();
  if (orders.hold) hold(state, events);
  if (state.topped_out) return;
  if (orders.turn) turn(state, *orders.turn, events);
  shift(state, orders.shift, events);
  if (orders.hard) {
    hard_drop(state, events);
  } else {
    fall(state, orders.soft, events);
    rest(state, events);
  }
}

bool Rules::revive(State& state) {
  if (state.variant != Variant::endless) return false;
  while (state.field.height() > height_after_revive) state.field.remove_row(0);
  state.may_hold = true;
  spawn(state, take_next(state));
  return true;
}

Outcome Rules::outcome(const State& state) {
  if (state.variant == Variant::endless) return {.over = state.topped_out, .score = state.points};
  // Steps take no time, so a script could finish in none. Keys lock at most a piece a tick.
  return {.over = state.topped_out || state.finished(),
          .score = ticks_to_ms(state.ticks),
          .counts = state.finished() && state.ticks >= state.pieces};
}

}  // namespace arcade::blocks
