#include "headless/notation.h"

#include <chrono>

#include "hint/solver.h"

namespace arcade::popstar {
namespace {

constexpr std::string_view symbols = ".12345";

}  // namespace

Result<Rules::State> Notation::read_position(Lines lines, const RoundSetup& setup) {
  const auto rows = read_grid(lines, symbols, {max_side, max_side});
  if (!rows) return rows.error();
  Board board =
      Board::of_size({static_cast<int>(rows->front().size()), static_cast<int>(rows->size())});
  for (const Cell cell : board.cells()) {
    board[cell].code = static_cast<uint8_t>(symbols.find((*rows)[cell.y][cell.x]));
  }
  for (const Cell cell : board.cells()) {
    const bool on_floor = cell.y == board.size.y - 1;
    const Cell support = cell + (on_floor ? Cell{-1, 0} : Cell{0, 1});
    if (!board[cell].empty() && board.contains(support) && board[support].empty()) {
      return lines[cell.y].error(
          str("the star at ", cell.x, " ", cell.y,
              on_floor ? " is right of an empty column" : " hangs in the air"));
    }
  }
  return Rules::on_board(static_cast<Variant>(setup.mode), board);
}

Result<Rules::Action> Notation::read_move(const Line& line) {
  const auto cell = line.cell();
  if (!cell) return cell.error();
  return Rules::Action{*cell};
}

void Notation::report(const Rules::State& state, JsonWriter& out) {
  out.field("position", write_rows(state.board)).field("level", state.level);
}

Result<std::vector<std::string>> Notation::hint(Lines lines, const RoundSetup& setup,
                                                double seconds) {
  using Clock = std::chrono::steady_clock;
  const auto began = Clock::now();
  const auto state = read_position(lines, setup);
  if (!state) return state.error();

  constexpr int64_t slice = 2'000;
  // The rest is for starting, giving the memory back and answering.
  const double allowed = (seconds * 0.985) - 0.03;
  // A guess, until the first slice has been timed.
  const auto likely_nodes = static_cast<int64_t>(allowed * 3e6);
  hint::Solver solver(state->variant, state->board, {.nodes = likely_nodes, .bytes = 512 << 20});
  for (int64_t nodes = slice; !solver.think(slice); nodes += slice) {
    const double spent = std::chrono::duration<double>(Clock::now() - began).count();
    solver.set_nodes_left(static_cast<int64_t>(nodes * (allowed - spent) / spent));
  }
  std::vector<std::string> moves;
  for (const Cell move : solver.best().moves) moves.push_back(str(move.x, " ", move.y));
  return moves;
}

std::vector<std::string> write_rows(const Board& board) {
  std::vector<std::string> rows(board.size.y);
  for (const Cell cell : board.cells()) {
    rows[cell.y] += board[cell].stone() ? '#' : symbols[board[cell].colour()];
  }
  return rows;
}

}  // namespace arcade::popstar
