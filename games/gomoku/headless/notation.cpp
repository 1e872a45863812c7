#include "headless/notation.h"

#include <algorithm>

#include "headless/timed_search.h"

namespace arcade::gomoku {
namespace {

/// Both in the order of `Stone`.
constexpr std::string_view letters_read = ".bw";
constexpr std::string_view letters_written = ".BW";

std::string_view letter(Stone stone) {
  return letters_written.substr(static_cast<size_t>(stone), 1);
}

Result<Stone> read_turn(const Line& line) {
  if (line.words.size() == 2 && line.words[1] == "b") return Stone::black;
  if (line.words.size() == 2 && line.words[1] == "w") return Stone::white;
  return line.error(str("expected 'turn B' or 'turn W', found ", line.quoted()));
}

/// White when Black is one stone ahead, as in a real game, and otherwise Black.
Stone likely_turn(const Board& board) {
  const auto stones = [&](Stone side) { return std::ranges::count(board.items, side); };
  return stones(Stone::black) == stones(Stone::white) + 1 ? Stone::white : Stone::black;
}

Result<Board> read_board(Lines lines, Variant variant) {
  const auto rows = read_grid(lines, letters_read, {max_side, max_side});
  if (!rows) return rows.error();
  Board board =
      Board::of_size({static_cast<int>(rows->front().size()), static_cast<int>(rows->size())});
  for (const Cell cell : board.cells()) {
    board[cell] = static_cast<Stone>(letters_read.find((*rows)[cell.y][cell.x]));
  }
  Stone winner = Stone::none;
  for (const Cell cell : board.cells()) {
    const Stone side = board[cell];
    if (side == Stone::none || winning_row(board, cell, side, variant).length == 0) continue;
    if (winner == other(side)) return lines[cell.y].error("both sides have five in a row");
    winner = side;
  }
  return board;
}

}  // namespace

Result<Rules::State> Notation::read_position(Lines lines, const RoundSetup& setup) {
  const bool names_turn = !lines.empty() && lines[0].words[0].starts_with("turn");
  const auto turn = names_turn ? read_turn(lines[0]) : Stone::none;
  if (!turn) return turn.error();
  const auto board =
      read_board(lines.subspan(names_turn ? 1 : 0), static_cast<Variant>(setup.mode));
  if (!board) return board.error();
  return Rules::on_board(setup, *board, names_turn ? *turn : likely_turn(*board));
}

Result<Rules::Action> Notation::read_move(const Line& line) {
  const auto cell = line.cell();
  if (!cell) return cell.error();
  return Rules::Action{*cell};
}

void Notation::report(const Rules::State& state, JsonWriter& out) {
  std::vector<std::string> rows(state.board.size.y);
  for (const Cell cell : state.board.cells()) rows[cell.y] += letter(state.board[cell]);
  out.field("position", rows).field("turn", letter(state.turn)).key("winner");
  state.winner == Stone::none ? out.null() : out.value(letter(state.winner));
  out.field("forbidden", forbidden_points(state));
  out.field("moves", state.moves);
}

Result<std::vector<std::string>> Notation::hint(Lines lines, const RoundSetup& setup,
                                                double seconds) {
  const auto state = read_position(lines, setup);
  if (!state) return state.error();
  if (state->over) return std::vector<std::string>{};
  const Cell move =
      TimedSearch(setup.seed).think(*state, static_cast<int64_t>(1000 * seconds)).best();
  return std::vector{Rules::write_move({move})};
}

}  // namespace arcade::gomoku
