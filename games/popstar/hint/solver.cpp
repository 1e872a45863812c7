#include "hint/solver.h"

#include <algorithm>
#include <utility>

namespace arcade::popstar::hint {
namespace {

/// One search of the schedule.
struct Attempt {
  int percent_of_nodes;  ///< Of those that are left.
  int rank;              ///< Of the colour to save, when it starts from the beginning.
  int percent_kept;      ///< Of the best line's moves, which it starts after.
};

/// A line at once, a trial of each colour, wide searches of the best two, and then ever later parts
/// of the best line again. What follows the trials repeats while nodes are left.
constexpr std::array<Attempt, 12> schedule{{
    {0, 0, 0},
    {3, 0, 0},
    {3, 1, 0},
    {3, 2, 0},
    {2, 3, 0},
    {1, 4, 0},
    {35, 0, 0},
    {25, 1, 0},
    {35, 0, 15},
    {35, 0, 30},
    {40, 0, 45},
    {30, 0, 60},
}};
constexpr int trials = 6;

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
    budget_.nodes -= before - nodes;
    if (ended) end_search();
  }
  return finished();
}

bool Solver::finished() const { return exhausted_ || (searches_ > 0 && budget_.nodes <= 0); }

void Solver::begin_search() {
  constexpr int repeated = schedule.size() - trials;
  const Attempt& attempt =
      schedule[searches_ < trials ? searches_ : trials + ((searches_ - trials) % repeated)];
  if (searches_ >= trials) {
    std::ranges::sort(ranking_, {}, [&](int colour) { return std::pair(-yield_[colour], colour); });
  }
  opening_ = best_.moves;
  opening_.resize(opening_.size() * attempt.percent_kept / 100);
  const Board board = after(opening_).board;
  // A colour that did far worse in its trial gives its turn to the best, in another style.
  const bool outclassed =
      searches_ >= trials && yield_[ranking_[attempt.rank]] < yield_[ranking_[0]] / 100 * 85;
  const bool repeating = outclassed || searches_ >= std::ssize(schedule);
  const int stars = count_stars(board);
  const int moves = few_moves(stars) + (repeating ? rng_.below(5) : 0);
  const int64_t width = budget_.nodes / 100 * attempt.percent_of_nodes / (moves * stars);
  plan_ = {static_cast<int>(std::clamp<int64_t>(width, 1, Beam::widest(board, budget_.bytes))),
           opening_.empty() ? ranking_[outclassed ? 0 : attempt.rank] : colours_by_count(board)[0],
           repeating ? varied_taste() : Taste::of(start_.variant), roomy_ ? every_move : moves};
  beam_ = Beam::start(board, judge_, plan_);
  tried_ = 0;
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
