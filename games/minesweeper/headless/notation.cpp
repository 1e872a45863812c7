#include "headless/notation.h"

#include <algorithm>

namespace arcade::minesweeper {
namespace {

/// In the order of `Tile`.
constexpr std::string_view visible_symbols = "#F?*#F012345678";
/// The same, for a round that has ended: a flag that is left stands on a mine.
constexpr std::string_view layout_symbols = ".*.**..........";

std::vector<std::string> write_rows(const Tiles& tiles, std::string_view symbols) {
  std::vector<std::string> rows(tiles.size.y);
  for (const Cell cell : tiles.cells()) rows[cell.y] += symbols[static_cast<int>(tiles[cell])];
  return rows;
}

Cell size_of(const std::vector<std::string>& rows) {
  return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

}  // namespace

Result<Rules::State> Notation::read_position(Lines lines, const RoundSetup&) {
  const auto rows = read_grid(lines, ".*", {max_side, max_side});
  if (!rows) return rows.error();
  Mines mines = Mines::of_size(size_of(*rows));
  for (const Cell cell : mines.cells()) mines[cell] = (*rows)[cell.y][cell.x] == '*';
  if (std::ranges::count(mines.items, false) == 0) {
    return lines.back().error("every cell is a mine, so there is nothing to open");
  }
  return Rules::on_mines(mines);
}

Result<Rules::Action> Notation::read_move(const Line& line) {
  const auto verb = std::ranges::find(verbs, line.words[0]) - verbs.begin();
  if (verb == std::ssize(verbs)) {
    return line.error(
        str("expected reveal, flag, chord or question, and then 'x y'; found ", line.quoted()));
  }
  const auto cell = line.cell(1);
  if (!cell) return cell.error();
  return Rules::Action{static_cast<Verb>(verb), *cell};
}

void Notation::report(const Rules::State& state, JsonWriter& out) {
  report_seen(Rules::observe(state), out);
  if (!ended(state.progress.phase)) out.field("bbbv", bbbv(state.mines));
}

void Notation::report_seen(const Rules::Seen& seen, JsonWriter& out) {
  out.field("visible", write_visible(seen.tiles)).field("won", seen.progress.phase == Phase::won);
  out.field("mines", seen.mines).field("clicks", seen.progress.clicks);
  if (ended(seen.progress.phase)) {
    out.field("position", write_rows(seen.tiles, layout_symbols)).field("bbbv", seen.bbbv);
  }
}

std::vector<std::string> write_visible(const Tiles& tiles) {
  return write_rows(tiles, visible_symbols);
}

}  // namespace arcade::minesweeper
