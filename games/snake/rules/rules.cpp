#include "rules/rules.h"

namespace arcade::snake {
namespace {

using Kind = Rules::Event::Kind;

constexpr Cell first_tail{2, 2};
constexpr int32_t first_length = 3;
constexpr std::array<int32_t, speeds.size()> step_ticks_by_speed{9, 6, 4};

/// Uniform among free cells. The course offers a cell first, so that two players on one seed get
/// the same food wherever neither snake lies on it.
Cell place_food(const Body& body, Random& random) {
  const Cell offered = body.trail.cell_at(random.course.below(area));
  return body.covers(offered) ? body.free_cell(random.play.below(area - body.length)) : offered;
}

bool crosses_edge(const Body& body, Direction direction) {
  return !body.trail.contains(body.head + offset(direction));
}

void eat(Rules::State& state, Random& random, Events<Rules::Event>& events) {
  const int32_t level = state.level();
  ++state.eaten;
  events.push({Kind::ate});
  if (state.level() > level) events.push({Kind::levelled});
  if (state.body.length == area) {
    state.phase = Phase::won;
  } else {
    state.food = place_food(state.body, random);
  }
}

void step(Rules::State& state, Random& random, Events<Rules::Event>& events) {
  const Direction direction = state.aim();
  state.phase = after_step(state, direction);
  if (state.phase != Phase::moving) return;

  if (!state.turns.empty()) state.turns.erase(0);
  if (crosses_edge(state.body, direction)) events.push({Kind::wrapped});
  const bool eats = neighbour(state.body.head, direction) == state.food;
  state.tail_step = eats || state.coiled > 0 ? Direction::none : state.body.pull_tail();
  state.body.push_head(direction);
  if (eats) {
    eat(state, random, events);
  } else if (state.coiled > 0) {
    --state.coiled;
  }
}

}  // namespace

Phase after_step(const Rules::State& state, Direction direction) {
  const Body& body = state.body;
  if (crosses_edge(body, direction) && state.walls() == Walls::solid) return Phase::hit_wall;
  const Cell next = neighbour(body.head, direction);
  const bool vacated = next == body.tail && state.coiled == 0;
  return body.covers(next) && !vacated ? Phase::bit_itself : Phase::moving;
}

Walls Rules::State::walls() const {
  if (variant == Variant::open) return Walls::open;
  const int32_t along = ticks % (2 * wall_spell_ticks);
  if (variant == Variant::solid || along < wall_spell_ticks) return Walls::solid;
  return along < (2 * wall_spell_ticks) - wall_warning_ticks ? Walls::open : Walls::closing;
}

Rules::State Rules::start(const RoundSetup& setup, Random& random) {
  State state{.variant = static_cast<Variant>(setup.mode),
              .step_ticks = step_ticks_by_speed[setup.settings[0]],
              .body = Body::lying(first_tail, first_length)};
  state.food = place_food(state.body, random);
  return state;
}

bool Rules::apply(State& state, Action action, Random&, Events<Event>&) {
  if (action.turn == Direction::none || action.turn > Direction::up) return false;
  const Direction last = state.turns.empty() ? state.body.heading() : state.turns.back();
  const bool turns = !state.turns.full() && action.turn != last && action.turn != opposite(last);
  if (!turns && state.phase != Phase::waiting) return false;

  state.phase = Phase::moving;
  if (turns) state.turns.push_back(action.turn);
  return true;
}

void Rules::tick(State& state, Random& random, Events<Event>& events) {
  if (state.phase == Phase::waiting) return;
  if ((state.ticks + 1) % state.step_ticks == 0) step(state, random, events);
  if (state.phase != Phase::moving) {
    events.push({Kind::ended});
    return;
  }
  const Walls before = state.walls();
  ++state.ticks;
  if (state.walls() != before) events.push({Kind::walls_changed});
}

// A crashed snake is often shut in, so it starts again from the corner and unwinds to its length.
bool Rules::revive(State& state) {
  if (state.phase == Phase::won) return false;
  const Cell tail = first_tail + Cell{0, state.food.y == first_tail.y ? 1 : 0};
  state.coiled += state.body.length - first_length;
  state.body = Body::lying(tail, first_length);
  state.tail_step = Direction::right;
  state.turns.clear();
  state.phase = Phase::waiting;
  state.ticks = 0;
  return true;
}

}  // namespace arcade::snake
