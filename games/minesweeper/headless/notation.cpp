#include "headless/notation.h"

#include <algorithm>
#include <chrono>

#include "hint/chooser.h"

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
  if (seen.progress.dealer_gave_up) out.field("may_need_guess", true);
  if (ended(seen.progress.phase)) {
    out.field("position", write_rows(seen.tiles, layout_symbols)).field("bbbv", seen.bbbv);
  }
}

Result<std::vector<std::string>> Notation::hint(Lines lines, const RoundSetup&, double seconds) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
  const auto seen = read_visible(lines);
  if (!seen) return seen.error();
  std::vector<std::string> moves;
  if (count(seen->tiles, Tile::hit) > 0) return moves;

  CellChooser chooser(seen->tiles, seen->mines);
  if (const auto fault = chooser.odds().fault) {
    return lines[fault->y + 1].error(
        str("no layout of mines fits the numbers at and around ", fault->x, " ", fault->y));
  }
  if (chooser.odds().verdict == Odds::Verdict::impossible) {
    return lines.front().error(str("no layout of ", seen->mines, " mines fits these numbers"));
  }
  while (!chooser.think(10'000) && Clock::now() < deadline) continue;
  if (const auto cell = chooser.best()) {
    if (seen->tiles[*cell] == Tile::flag) moves.push_back(Rules::write_move({Verb::flag, *cell}));
    moves.push_back(Rules::write_move({Verb::reveal, *cell}));
  }
  return moves;
}

Result<Rules::Seen> read_visible(Lines lines) {
  const Line first = lines.empty() ? Line{.number = 1} : lines.front();
  if (first.words.size() != 2 || first.words[0] != "mines") {
    return first.error(str("expected 'mines N', found ", first.quoted()));
  }
  const auto mines = first.integer(1);
  if (!mines) return mines.error();
  if (lines.size() == 1) return first.error("no rows follow");
  const auto rows = read_grid(lines.subspan(1), "#f?*012345678", {max_side, max_side});
  if (!rows) return rows.error();

  Rules::Seen seen{.tiles = Tiles::of_size(size_of(*rows)), .mines = *mines};
  if (*mines < 0 || *mines >= seen.tiles.items.size()) {
    return first.error(str("this board holds from 0 to ", seen.tiles.items.size() - 1, " mines"));
  }
  for (const Cell cell : seen.tiles.cells()) {
    const char symbol = (*rows)[cell.y][cell.x];
    seen.tiles[cell] = static_cast<Tile>(visible_symbols.find(symbol == 'f' ? 'F' : symbol));
  }
  return seen;
}

std::vector<std::string> write_visible(const Tiles& tiles) {
  return write_rows(tiles, visible_symbols);
}

}  // namespace arcade::minesweeper
