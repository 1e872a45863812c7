#include "rules/rules.h"

#include <algorithm>

namespace arcade::gomoku {
namespace {

Rules::State seated(const RoundSetup& setup) {
  return {.variant = static_cast<Variant>(setup.mode),
          .rival = static_cast<Rival>(setup.settings[0]),
          .player = setup.settings[1] == 0 ? Stone::black : Stone::white};
}

/// A full board is a draw, and so is one that leaves Black only forbidden points.
bool has_ended(const Rules::State& state) {
  if (state.winner != Stone::none) return true;
  for (const Cell cell : state.board.cells()) {
    if (can_play(state, cell)) return false;
  }
  return true;
}

void note_win(Rules::State& state, Cell cell) {
  const Stone side = state.board[cell];
  if (winning_row(state.board, cell, side, state.variant).length > 0) state.winner = side;
}

}  // namespace

bool can_play(const Rules::State& state, Cell cell) {
  return is_empty(state.board, cell) && foul_at(state, cell) == Foul::none;
}

bool place_stone(Rules::State& state, Cell cell) {
  if (!can_play(state, cell)) return false;
  state.board[cell] = state.turn;
  state.moves.push_back(cell);
  state.turn = other(state.turn);
  note_win(state, cell);
  state.over = has_ended(state);
  return true;
}

Foul foul_at(const Rules::State& state, Cell cell) {
  if (!has_forbidden_points(state.variant, state.turn)) return Foul::none;
  Board trial = state.board;
  return judge(trial, cell);
}

Points forbidden_points(const Rules::State& state) {
  Points points;
  for (const Cell cell : state.board.cells()) {
    if (is_empty(state.board, cell) && !can_play(state, cell)) points.push_back(cell);
  }
  return points;
}

Rules::State Rules::start(const RoundSetup& setup, Random&) { return seated(setup); }

Rules::State Rules::on_board(const RoundSetup& setup, const Board& board, Stone turn) {
  State state = seated(setup);
  state.board = board;
  state.turn = turn;
  for (const Cell cell : board.cells()) {
    if (board[cell] != Stone::none) note_win(state, cell);
  }
  state.over = has_ended(state);
  return state;
}

bool Rules::apply(State& state, Action action, Random&, Events<Event>& events) {
  if (!place_stone(state, action.cell)) return false;
  events.push({action.cell});
  return true;
}

Outcome Rules::outcome(const State& state) {
  const auto own = [&](Cell cell) { return state.board[cell] == state.player; };
  return {.over = state.over,
          .score = std::ranges::count_if(state.moves, own),
          .counts = state.winner == state.player && state.rival != Rival::person};
}

}  // namespace arcade::gomoku
