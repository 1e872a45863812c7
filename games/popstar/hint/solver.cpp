#include "hint/solver.h"

#include <algorithm>
#include <utility>

namespace arcade::popstar::hint {
namespace {

// Two searches of one board differ by hundreds of points, so many of them beat a few wide ones.
// After a line at once come trials of the colours, then searches from the start until half of the
// nodes are gone, and then searches from random points along the best line.

/// Of the colour that each trial saves, by its count.
constexpr std::array trial_ranks{0, 0, 0, 1, 1, 2, 2, 3, 4};
constexpr int trials = trial_ranks.size();
constexpr int64_t trial_percent = 2;
constexpr int64_t search_percent = 8;
constexpr int64_t most_nodes_a_search = 8'000'000;

/// For the same nodes, a wider search of fewer moves scores more, down to about this many.
int few_moves(int stars) { return stars > 150 ? 4 : 6; }
constexpr int every_move = Cells::capacity;

}  // namespace

Solver::Solver(Variant variant, const Board& board, Budget budget)
    : start_(Rules::on_board(variant, board)),
      judge_(variant),
      budget_(budget),
      exhausted_(start_.over),
      ranking_(colours_by_count(board)),
      best_{.points = start_.score} {}

bool Solver::think(int64_t nodes) {
  while (nodes > 0 && !finished()) {
    if (!beam_) begin_search();
    const int64_t before = nodes;
    const bool ended = beam_->search(nodes);
    tried_ += before - nodes;
    spent_ += before - nodes;
    budget_.nodes -= before - nodes;
    if (ended) end_search();
  }
  return finished();
}

bool Solver::finished() const { return exhausted_ || (searches_ > 0 && budget_.nodes <= 0); }

void Solver::begin_search() {
  const bool trial = searches_ < trials;
  opening_.clear();
  if (!trial && spent_ > budget_.nodes) {
    const auto kept = std::ssize(best_.moves) * rng_.between(3, 65) / 100;
    opening_.assign(best_.moves.begin(), best_.moves.begin() + kept);
  }
  const Board board = after(opening_).board;
  const int stars = count_stars(start_.board);
  const int moves = few_moves(stars) + (trial ? 0 : rng_.below(3));
  const int64_t width = nodes_for_search() / (moves * stars);
  plan_ = {static_cast<int>(std::clamp<int64_t>(width, 1, Beam::widest(board, budget_.bytes))),
           opening_.empty() ? colour_to_save() : colours_by_count(board)[0],
           trial ? Taste::of(start_.variant) : varied_taste(), roomy_ ? every_move : moves,
           searches_ % 2 == 0 ? Edge::left : Edge::right};
  beam_ = Beam::start(board, judge_, plan_);
  tried_ = 0;
}

int64_t Solver::nodes_for_search() const {
  if (searches_ == 0) return 0;
  const int64_t hundredth = (spent_ / 100) + (budget_.nodes / 100);
  const int64_t share = hundredth * (searches_ < trials ? trial_percent : search_percent);
  return std::min({share, budget_.nodes / 4 * 3, most_nodes_a_search});
}

int Solver::colour_to_save() {
  if (searches_ < trials) return ranking_[trial_ranks[searches_]];
  std::ranges::sort(ranking_, {}, [&](int colour) { return std::pair(-yield_[colour], colour); });
  const bool close = yield_[ranking_[1]] > yield_[ranking_[0]] / 100 * 85;
  return ranking_[close && rng_.below(3) == 0 ? 1 : 0];
}

void Solver::end_search() {
  Line line{opening_};
  for (const Cell move : std::exchange(beam_, nullptr)->line().moves) line.moves.push_back(move);
  const Rules::State end = after(line.moves);
  expect(end.over);
  line.points = end.score;
  ++searches_;
  if (opening_.empty()) {
    yield_[plan_.saved_colour] = std::max(yield_[plan_.saved_colour], line.points);
    const bool kept_all = tried_ <= plan_.width;
    exhausted_ = kept_all && roomy_ && searches_ > trials;
    roomy_ = kept_all;
  }
  if (best_.moves.empty() || line.points > best_.points) best_ = std::move(line);
}

Taste Solver::varied_taste() {
  Taste taste = Taste::of(start_.variant);
  for (auto* weights :
       {&taste.saving.empty, &taste.saving.full, &taste.clearing.empty, &taste.clearing.full}) {
    for (float& weight : *weights) weight *= rng_.between(80, 120) * 0.01F;
  }
  return taste;
}

Rules::State Solver::after(const std::vector<Cell>& moves) const {
  Rules::State state = start_;
  Random unused;
  Events<Event> unseen;
  for (const Cell move : moves) expect(Rules::apply(state, {move}, unused, unseen));
  return state;
}

}  // namespace arcade::popstar::hint
