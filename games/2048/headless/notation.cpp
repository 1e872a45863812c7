#include "headless/notation.h"

#include <algorithm>
#include <chrono>

#include "hint/expectimax.h"

namespace arcade::game_2048 {
namespace {

constexpr std::array<std::string_view, 4> direction_names{"right", "down", "left", "up"};

std::string write_tile(Rank rank) { return rank == 0 ? "." : str(value_of(rank)); }

std::optional<Rank> read_tile(std::string_view word) {
  if (word == "0") return 0;
  for (Rank rank = 0; rank <= top_rank; ++rank) {
    if (word == write_tile(rank)) return rank;
  }
  return std::nullopt;
}

}  // namespace

Result<Rules::State> Notation::read_position(Lines lines, const RoundSetup&) {
  if (lines.empty()) return Line{.number = 1}.error("the position has no rows");
  const auto width = static_cast<int>(lines.front().words.size());
  Board board{.size = {width, 0}};
  for (const Line& line : lines) {
    if (std::ssize(line.words) != width) {
      return line.error(
          str("this row has ", std::ssize(line.words), " cells, and the first has ", width));
    }
    if (width > max_side || ++board.size.y > max_side) {
      return line.error(str("a board is at most ", max_side, " wide and ", max_side, " high"));
    }
    for (const std::string& word : line.words) {
      const auto rank = read_tile(word);
      if (!rank) {
        return line.error(str(Line{.words = {word}}.quoted(),
                              " is not '.' or a power of two from 2 to ", value_of(top_rank)));
      }
      board.items.push_back(*rank);
    }
  }
  if (highest(board) == 0) return lines.back().error("the position has no tile");
  return Rules::State{.board = board};
}

Result<Rules::Action> Notation::read_move(const Line& line) {
  const auto index = std::ranges::find(direction_names, line.words[0]) - direction_names.begin();
  if (line.words.size() != 1 || index == std::ssize(direction_names)) {
    return line.error(str("expected left, right, up or down, found ", line.quoted()));
  }
  return Rules::Action{directions[index]};
}

void Notation::report(const Rules::State& state, JsonWriter& out) {
  out.field("position", write_rows(state.board)).field("won", state.won());
}

Result<std::vector<std::string>> Notation::hint(Lines lines, const RoundSetup& setup,
                                                double seconds) {
  using Clock = std::chrono::steady_clock;
  const auto began = Clock::now();
  const auto state = read_position(lines, setup);
  if (!state) return state.error();
  if (state->board.size != Cell{side, side}) return lines.front().error("hints need 4 x 4 cells");

  Expectimax search;
  // On most computers the nodes run out before the time does, so the answer repeats.
  search.start(state->board, static_cast<int64_t>(seconds * 10e6));
  while (!search.think(10'000)) {
    const double spent = std::chrono::duration<double>(Clock::now() - began).count();
    search.set_nodes_left(static_cast<int64_t>(search.nodes() * (seconds - spent) / spent));
  }
  std::vector<std::string> moves;
  if (search.best()) moves.emplace_back(direction_names[static_cast<int>(*search.best())]);
  return moves;
}

std::vector<std::string> write_rows(const Board& board) {
  std::vector<std::string> rows(board.size.y);
  for (const Cell cell : board.cells()) {
    rows[cell.y] += str(cell.x == 0 ? "" : " ", write_tile(board[cell]));
  }
  return rows;
}

}  // namespace arcade::game_2048
