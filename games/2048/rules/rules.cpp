#include "rules/rules.h"

namespace arcade::game_2048 {

Rules::State Rules::start(const RoundSetup&, Random& random) {
  State state{.board = Board::of_size({side, side})};
  Events<Event> unseen;
  spawn(state.board, random.course, unseen);
  spawn(state.board, random.course, unseen);
  return state;
}

bool Rules::apply(State& state, Action action, Random& random, Events<Event>& events) {
  if (action.direction > Direction::up || !can_slide(state.board, action.direction)) return false;

  const bool had_won = state.won();
  state.score += slide(state.board, action.direction, events);
  // Every move makes two draws, so all players on a seed meet the same run of 2s and 4s.
  spawn(state.board, random.course, events);
  if (state.won() && !had_won) events.push({.kind = Event::Kind::won});
  return true;
}

}  // namespace arcade::game_2048
