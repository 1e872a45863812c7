#include "rules/rules.h"

#include <algorithm>

namespace arcade::minesweeper {
namespace {

Level level_of(const RoundSetup& setup) {
  const Settings& chosen = setup.settings;
  if (setup.mode == std::ssize(levels)) {
    return {.size = {chosen[0], chosen[1]},
            .mines = chosen[2],
            .safe_cell_only = chosen[3] != 0,
            .no_guess = chosen[4] != 0};
  }
  Level level = levels[setup.mode];
  level.safe_cell_only = !level.no_guess && chosen[0] != 0;
  // Such a round is practice, and only a ranking needs guarding from lucky boards.
  if (level.safe_cell_only) level.min_bbbv = 0;
  return level;
}

void reveal(Rules::State& state, Cell cell) {
  if (state.mines[cell]) {
    state.tiles[cell] = Tile::hit;
    state.progress.phase = Phase::lost;
  } else if (is_blank(state.tiles[cell])) {
    state.opened += open(state.tiles, state.mines, cell);
    if (state.opened + state.level.mines == state.tiles.items.size()) {
      state.progress.phase = Phase::won;
    }
  }
}

void begin(Rules::State& state, const Rules::Action& first, Rng& course) {
  if (state.mines.items.empty()) {
    const Deal dealt = deal(state.level, first.cell, course);
    state.mines = dealt.mines;
    state.progress.dealer_gave_up = dealt.gave_up;
  }
  state.progress.phase = Phase::playing;
  state.progress.started_ms = first.clock_ms;
}

bool perform(Rules::State& state, const Rules::Action& action, Rng& course) {
  Tile& tile = state.tiles[action.cell];
  switch (action.verb) {
    case Verb::reveal:
      if (!is_blank(tile)) return false;
      if (state.progress.phase == Phase::ready) begin(state, action, course);
      reveal(state, action.cell);
      return true;
    case Verb::chord: {
      const Cells targets = chord_targets(state.tiles, action.cell);
      for (const Cell cell : targets) reveal(state, cell);
      return !targets.empty();
    }
    case Verb::flag:
    case Verb::question: tile = toggled(tile, action.verb); return !is_open(tile);
  }
  return false;
}

}  // namespace

const Phrase* Rules::check(const RoundSetup& setup) {
  static constexpr Phrase crowded{"Too many mines: at least nine cells must be safe",
                                  "雷太多了：至少要留九个安全格"};
  static constexpr Phrase blind{"A no-guess board must start with an opening",
                                "无猜棋盘的第一下必须开出一片"};
  const Level level = level_of(setup);
  if (level.no_guess && level.safe_cell_only) return &blind;
  return level.mines > (level.size.x * level.size.y) - 9 ? &crowded : nullptr;
}

Rules::State Rules::start(const RoundSetup& setup, Random&) {
  const Level level = level_of(setup);
  return {.level = level, .tiles = Tiles::of_size(level.size)};
}

Rules::State Rules::on_mines(const Mines& mines) {
  const auto total = static_cast<int32_t>(std::ranges::count(mines.items, true));
  return {.level = {mines.size, total}, .mines = mines, .tiles = Tiles::of_size(mines.size)};
}

bool Rules::apply(State& state, Action action, Random& random, Events<Event>&) {
  if (!state.tiles.contains(action.cell) || action.clock_ms < 0) return false;
  if (!perform(state, action, random.course)) return false;

  Progress& progress = state.progress;
  ++progress.clicks;
  // Servers take turns to referee, and one's clock may lag another's. Time never runs back.
  if (progress.phase != Phase::ready) {
    progress.elapsed_ms = std::max(progress.elapsed_ms, action.clock_ms - progress.started_ms);
  }
  return true;
}

Outcome Rules::outcome(const State& state) {
  const Progress& progress = state.progress;
  return {.over = ended(progress.phase),
          .score = progress.elapsed_ms,
          .counts = progress.phase == Phase::won};
}

Rules::Seen Rules::observe(const State& state) {
  Seen seen{.tiles = state.tiles, .mines = state.level.mines, .progress = state.progress};
  if (!ended(state.progress.phase)) return seen;

  for (const Cell cell : seen.tiles.cells()) {
    Tile& tile = seen.tiles[cell];
    if (state.mines[cell] && is_blank(tile)) tile = Tile::mine;
    if (!state.mines[cell] && tile == Tile::flag) tile = Tile::wrong_flag;
  }
  seen.bbbv = bbbv(state.mines);
  seen.bbbv_done = std::max(0, seen.bbbv - reveals_left(state.mines, state.tiles));
  return seen;
}

Rules::Seen Rules::disclose(State state) {
  if (state.progress.phase == Phase::playing) state.progress.phase = Phase::resigned;
  return observe(state);
}

std::string Rules::write_move(Action action) {
  if (action.verb > Verb::question) return {};
  return str(verbs[static_cast<int>(action.verb)], " ", action.cell.x, " ", action.cell.y);
}

}  // namespace arcade::minesweeper
