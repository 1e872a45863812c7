#include "hint/beam.h"

#include "hint/layer.h"

namespace arcade::popstar::hint {
namespace {

/// Most groups are this small. Layers further ahead will be refilled many times before their turn,
/// so they get a fraction of the width.
constexpr int near_stars = 6;
constexpr int far_fraction = 8;

/// A move, and the index in the history of the one before it.
struct Link {
  uint32_t previous = 0;
  uint16_t cell = 0;
};

template <int Side>
struct Node {
  Position<Side> position;
  int32_t score = 0;
  float promise = 0;
  Link link;
};

/// The best score with which each recent position was reached.
class Seen {
 public:
  static constexpr size_t bytes_per_width = 512;

  explicit Seen(int width) : slots_(width * bytes_per_width / sizeof(Slot)) {}

  int32_t best(uint64_t hash) const {
    const Slot& slot = slots_[index(hash)];
    return slot.tag == static_cast<uint32_t>(hash) ? slot.score : -1;
  }
  void note(uint64_t hash, int32_t score) {
    slots_[index(hash)] = {static_cast<uint32_t>(hash), score};
  }

 private:
  struct Slot {
    uint32_t tag = 0;
    int32_t score = -1;
  };

  size_t index(uint64_t hash) const { return ((hash >> 32) * slots_.size()) >> 32; }

  std::vector<Slot> slots_;
};

template <int Side>
class SizedBeam final : public Beam {
 public:
  using Bits = Bitboard<Side>;

  SizedBeam(const Board& board, const Judge& judge, const Plan& plan)
      : board_(board),
        judge_(judge),
        plan_(plan),
        seen_(plan.width),
        at_(layer_index(count_stars(board), plan.saved_colour != commonest)),
        layers_(at_),
        open_{{Position<Side>(board)}} {}

  bool search(int64_t& nodes) override {
    while (nodes > 0 && at_ > 0) {
      if (open_.empty()) {
        open_ = layers_[--at_].take(plan_.width);
      } else {
        nodes -= expand(open_.back());
        open_.pop_back();
      }
    }
    return at_ == 0;
  }

  Line line() const override {
    std::vector<Cell> moves;
    for (Link link = best_link_;; link = history_[link.previous]) {
      moves.push_back(Position<Side>::cell_at(link.cell, board_));
      if (link.previous == 0) return {{moves.rbegin(), moves.rend()}, best_score_};
    }
  }

 private:
  static int layer_index(int stars, bool saving) { return (2 * stars) + saving; }

  /// Gives the number of moves tried.
  int expand(const Node<Side>& node) {
    if (seen_.best(node.position.hash()) > node.score) return 0;
    history_.push_back(node.link);
    const Bits saved = at_ % 2 == 1 ? node.position.of(plan_.saved_colour) : Bits{};
    const int saved_count = saved.count();
    Bits untried = node.position.paired();
    const bool must_break_in = !(untried & ~saved).any();
    int tried = 0;
    while (untried.any() && tried < plan_.moves) {
      const Bits group =
          node.position.group_at(plan_.from == Edge::left ? untried.first() : untried.last());
      untried = untried & ~group;
      const int size = group.count();
      const bool of_saved = (group & saved).any();
      const bool great_pop = of_saved && (2 * size > saved_count || must_break_in);
      // A pair is sometimes worth giving up, to free what it holds apart.
      if (of_saved && !great_pop && size > 2) continue;
      try_move(node, group, size, saved_count > 0 && !great_pop);
      ++tried;
    }
    return tried;
  }

  void try_move(const Node<Side>& parent, const Bits& group, int size, bool saving) {
    const Position child = parent.position.after(group);
    const int32_t score = parent.score + judge_.group(size);
    const uint64_t hash = child.hash();
    if (seen_.best(hash) >= score) return;
    seen_.note(hash, score);

    const Link link{static_cast<uint32_t>(history_.size() - 1),
                    static_cast<uint16_t>(group.first())};
    const Survey survey = judge_.survey(child, saving ? plan_.saved_colour : commonest, plan_.from);
    if (!survey.has_move) {
      note_ending(link, score + judge_.bonus(survey.stars));
      return;
    }
    const float promise =
        score + Judge::estimate(survey, saving ? plan_.taste.saving : plan_.taste.clearing);
    Layer<Node<Side>>& layer = layers_[layer_index(survey.stars, saving)];
    if (!layer.admits(promise)) return;
    const bool near = (at_ / 2) - survey.stars <= near_stars;
    layer.add({child, score, promise, link}, near ? plan_.width : (plan_.width / far_fraction) + 1);
  }

  void note_ending(Link link, int32_t score) {
    if (score <= best_score_) return;
    best_score_ = score;
    best_link_ = link;
  }

  Board board_;
  const Judge& judge_;
  Plan plan_;
  Seen seen_;
  int at_;  ///< The layer that `open_` came from.
  std::vector<Layer<Node<Side>>> layers_;
  std::vector<Node<Side>> open_;
  std::vector<Link> history_;  ///< How each expanded node was reached, the root first.
  int32_t best_score_ = -1;
  Link best_link_;
};

static_assert(max_side < 32);

}  // namespace

std::unique_ptr<Beam> Beam::start(const Board& board, const Judge& judge, const Plan& plan) {
  if (Position<16>::fits(board)) return std::make_unique<SizedBeam<16>>(board, judge, plan);
  return std::make_unique<SizedBeam<32>>(board, judge, plan);
}

int Beam::widest(const Board& board, size_t bytes) {
  const size_t node = Position<16>::fits(board) ? sizeof(Node<16>) : sizeof(Node<32>);
  const size_t stars = count_stars(board);
  // Far layers fill as far ahead as the saved colour is large, and a list may double as it grows.
  const size_t layers = (2 * (near_stars + 1)) + (stars / 3 / far_fraction);
  const size_t each = (2 * layers * node) + Seen::bytes_per_width + (3 * stars * sizeof(Link));
  return static_cast<int>(std::max<size_t>(1, bytes / each));
}

}  // namespace arcade::popstar::hint
