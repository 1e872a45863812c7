#include "hint/chooser.h"

#include <algorithm>
#include <tuple>

#include "hint/frontier.h"

namespace arcade::minesweeper {
namespace {

constexpr int64_t max_advice_nodes = 10'000'000;
/// The worth of certainly having a safe cell next, beyond surviving it.
constexpr double progress_bonus = 0.05;

/// How well the next move will go: the safety of the two safest cells, mostly of the first.
double outlook(const Tiles& tiles, const Odds& odds) {
  double safest = 0;
  double second = 0;
  for (int i = 0; i < tiles.items.size(); ++i) {
    if (tiles.items[i] != Tile::covered) continue;
    const double safety = 1 - odds.risks[i];
    second = std::max(second, std::min(safest, safety));
    safest = std::max(safest, safety);
  }
  if (safest == 0) return 1 + progress_bonus;  // Only mines are left.
  return (0.8 * safest) + (0.2 * second) + (safest == 1 ? progress_bonus : 0);
}

}  // namespace

Tiles numbers_only(Tiles tiles) {
  for (Tile& tile : tiles.items) tile = is_open(tile) ? tile : Tile::covered;
  return tiles;
}

Tiles reasoned(const Tiles& tiles, int mines) {
  Reasoner reasoner(tiles, mines);
  reasoner.run();
  return reasoner.tiles();
}

CellChooser::CellChooser(const Tiles& visible, int mines)
    : known_(reasoned(numbers_only(visible), mines)),
      mines_(mines),
      odds_(count_layouts(known_, mines)) {
  if (odds_.verdict == Odds::Verdict::impossible) {
    // Reasoning from a wrong total would blame an innocent number.
    odds_.fault = count_layouts(numbers_only(visible), mines).fault;
    return;
  }
  if (odds_.verdict == Odds::Verdict::too_tangled) estimate_risks();

  for (const Cell cell : known_.cells()) {
    if (!is_open(known_[cell]) && risk(cell) == 0) safe_cells_.push_back(cell);
    if (risk(cell) == 1) known_[cell] = Tile::flag;
  }
  if (!safe_cells_.empty()) {
    best_ = std::ranges::max(safe_cells_, {}, [&](Cell cell) { return is_blank(visible[cell]); });
  } else if (count(known_, Tile::covered) == known_.items.size()) {
    // The first reveal is an opening wherever it is. This one leaves a corner that is easy to read.
    best_ = {std::min(3, known_.size.x / 4), std::min(3, known_.size.y / 4)};
  } else {
    if (odds_.verdict == Odds::Verdict::counted) endgame_ = Endgame::of(known_, mines, odds_);
    list_guesses();
  }
}

bool CellChooser::think(int64_t nodes) {
  const auto done = [&] { return guesses_.empty() || nodes_ > max_advice_nodes; };
  for (const int64_t before = nodes_; !done() && nodes_ - before < nodes;) weigh_next_guess();
  return done();
}

/// Each cell by the most worrying number beside it.
void CellChooser::estimate_risks() {
  const Frontier frontier(known_);
  const double left = mines_ - count(known_, Tile::flag);
  const double density = left / count(known_, Tile::covered);
  for (const Tile tile : known_.items) {
    odds_.risks.push_back(tile == Tile::covered ? density
                                                : static_cast<double>(tile == Tile::flag));
  }
  for (const Frontier::Box& box : frontier.boxes) {
    double worst = 0;
    for (const int index : box.clues) {
      const Frontier::Clue& clue = frontier.clues[index];
      worst = std::max(worst, static_cast<double>(clue.mines) / clue.room);
    }
    for (const Cell cell : box.cells) odds_.risks[known_.index_of(cell)] = worst;
  }
}

void CellChooser::list_guesses() {
  // A number beside many inland cells seldom proves anything.
  std::vector<int> inland_near(known_.items.size());
  for (const Cell cell : Frontier(known_).inland) {
    for (const Cell next : around(known_.size, cell)) ++inland_near[known_.index_of(next)];
  }
  const auto doubts = [&](Cell cell) { return inland_near[known_.index_of(cell)]; };
  guesses_.clear();
  for (const Cell cell : known_.cells()) {
    if (known_[cell] == Tile::covered) guesses_.push_back(cell);
  }
  if (guesses_.empty()) return;
  std::ranges::sort(guesses_, std::greater{},
                    [&](Cell c) { return std::tuple(risk(c), doubts(c), c.y, c.x); });
  best_ = guesses_.back();
  best_worth_ = 0;
  if (odds_.verdict != Odds::Verdict::counted) guesses_.clear();
  if (!endgame_) std::erase_if(guesses_, [&](Cell cell) { return doubts(cell) > 5; });
}

void CellChooser::weigh_next_guess() {
  const Cell guess = guesses_.back();
  guesses_.pop_back();
  double worth = 0;
  if (endgame_) {
    const int64_t before = endgame_->nodes();
    worth = endgame_->wins_after(guess, static_cast<int>(best_worth_));
    nodes_ += endgame_->nodes() - before;
    if (endgame_->exhausted()) {
      endgame_.reset();
      return list_guesses();
    }
  } else if ((1 - risk(guess)) * (1 + progress_bonus) > best_worth_) {
    worth = prospects(guess);
  }
  if (worth <= best_worth_) return;
  best_ = guess;
  best_worth_ = worth;
}

/// About the chance of surviving this guess and the move after it.
double CellChooser::prospects(Cell guess) {
  int fewest = 0;
  int most = 0;
  for (const Cell next : around(known_.size, guess)) {
    fewest += known_[next] == Tile::flag;
    most += !is_open(known_[next]);
  }
  double worth = 0;
  int numbers = 0;
  Tiles tiles = known_;
  for (int number = fewest; number <= most; ++number) {
    tiles[guess] = numbered(number);
    const Odds then = count_layouts(tiles, mines_);
    nodes_ += then.nodes;
    if (then.verdict != Odds::Verdict::counted) continue;
    worth += then.layouts.share_of(odds_.layouts) * outlook(tiles, then);
    ++numbers;
  }
  // A cell that can show only one number tells nothing, so it is the last resort.
  return numbers > 1 ? worth : worth / 2;
}

}  // namespace arcade::minesweeper
