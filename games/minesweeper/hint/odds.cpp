// Counts layouts one box at a time. Two partial layouts go on alike if they leave the same mines
// owed to each half-counted clue, so they share a node. A pass forward counts the ways to reach
// each node, a pass back the ways to finish from it, and their product gives every box's chances.

#include "hint/odds.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <span>

#include "hint/frontier.h"

namespace arcade::minesweeper {
namespace {

/// Bounds memory as well as time: a node of work keeps a few dozen bytes at most.
constexpr int64_t max_counting_nodes = 1'000'000;

/// Four bits for each half-counted clue: the mines that it still needs.
using Owed = __uint128_t;

/// The ways to choose 0 to n of n things.
std::vector<Count> binomials(int n) {
  std::vector<Count> row(n + 1, 1);
  for (int k = 1; k <= n / 2; ++k) row[k] = row[n - k] = row[k - 1] * ((n - k + 1.0) / k);
  return row;
}

int small_binomial(int n, int k) { return k == 0 ? 1 : small_binomial(n - 1, k - 1) * n / k; }

/// Rounding must not turn a doubt into a certainty.
double risk_of(Count mined, Count safe) {
  if (!mined || !safe) return mined ? 1 : 0;
  constexpr double doubt = std::numeric_limits<double>::epsilon();
  Count all = safe;
  all += mined;
  return std::clamp(mined.share_of(all), doubt, 1 - doubt);
}

class Counter {
 public:
  Counter(const Tiles& tiles, int mines)
      : tiles_(tiles),
        frontier_(tiles),
        mines_(mines - count(tiles, Tile::flag)),
        odds_{.nodes = tiles.items.size()},
        slots_(frontier_.clues.size(), -1) {}

  Odds run() {
    for (const Frontier::Clue& clue : frontier_.clues) {
      if (clue.mines < 0 || clue.mines > clue.room) return impossible(clue.cell);
    }
    const std::vector<int> order = frontier_.counting_order();
    for (const int index : order) {
      const Frontier::Box& box = frontier_.boxes[index];
      if (!extend(box)) return {.verdict = Odds::Verdict::too_tangled, .nodes = odds_.nodes};
      if (layer_ == nodes_.size()) return impossible(frontier_.clues[box.clues.back()].cell);
    }
    for (const Tile tile : tiles_.items) odds_.risks.push_back(tile == Tile::flag ? 1 : 0);
    finishes_.resize(reaches_.size());
    count_inland();
    if (!odds_.layouts) return impossible(std::nullopt);
    for (size_t step = order.size(); step-- > 0;) count_back(step, frontier_.boxes[order[step]]);
    return std::move(odds_);
  }

 private:
  /// Its counts, one for each total of mines so far from `fewest` to `most`, start at `offset`.
  struct Node {
    Owed owed = 0;
    int fewest = 0;
    int most = 0;
    int offset = 0;

    int at(int mines) const { return offset + mines - fewest; }
  };
  struct Edge {
    int from;
    int to;
    int mines;  ///< In the box.
  };
  struct Arrival {
    Owed owed;
    Edge edge;
  };

  Odds impossible(std::optional<Cell> fault) const {
    return {.verdict = Odds::Verdict::impossible, .fault = fault, .nodes = odds_.nodes};
  }

  /// Adds the layer of nodes after this box, or gives up.
  bool extend(const Frontier::Box& box) {
    Owed fresh = 0;
    Owed each = 0;
    for (const int index : box.clues) {
      Frontier::Clue& clue = frontier_.clues[index];
      if (slots_[index] < 0) {
        if (free_slots_ == 0) return false;
        slots_[index] = std::countr_zero(free_slots_);
        free_slots_ &= free_slots_ - 1;
        fresh += static_cast<Owed>(clue.mines) << (4 * slots_[index]);
      }
      each += Owed{1} << (4 * slots_[index]);
      clue.room -= box.cells.size();
    }
    arrivals_.clear();
    for (size_t from = layer_; from < nodes_.size(); ++from) {
      const Owed owed = nodes_[from].owed + fresh;
      int fewest = 0;
      int most = box.cells.size();
      for (const int index : box.clues) {
        const int needed = static_cast<int>(owed >> (4 * slots_[index])) & 15;
        fewest = std::max(fewest, needed - frontier_.clues[index].room);
        most = std::min(most, needed);
      }
      for (int mines = fewest; mines <= most; ++mines) {
        arrivals_.push_back({owed - (each * mines), {static_cast<int>(from), 0, mines}});
        odds_.nodes += 2 + nodes_[from].most - nodes_[from].fewest;
      }
      if (odds_.nodes > max_counting_nodes) return false;
    }
    for (const int index : box.clues) {
      if (frontier_.clues[index].room == 0) free_slots_ |= uint32_t{1} << slots_[index];
    }
    merge_arrivals(box.cells.size());
    return true;
  }

  void merge_arrivals(int box_size) {
    std::ranges::sort(arrivals_, {},
                      [](const Arrival& a) { return std::pair(a.owed, a.edge.from); });
    layer_ = nodes_.size();
    for (auto [owed, edge] : arrivals_) {
      if (nodes_.size() == layer_ || nodes_.back().owed != owed) {
        nodes_.push_back({.owed = owed, .fewest = max_cells});
      }
      Node& node = nodes_.back();
      node.fewest = std::min(node.fewest, nodes_[edge.from].fewest + edge.mines);
      node.most = std::max(node.most, nodes_[edge.from].most + edge.mines);
      edge.to = static_cast<int>(nodes_.size()) - 1;
      edges_.push_back(edge);
    }
    for (Node& node : std::span(nodes_).subspan(layer_)) {
      node.offset = static_cast<int>(reaches_.size());
      reaches_.resize(node.at(node.most) + 1);
    }
    for (const Edge& edge : std::span(edges_).subspan(first_edges_.back())) {
      const Node& from = nodes_[edge.from];
      const Count ways = small_binomial(box_size, edge.mines);
      for (int mines = from.fewest; mines <= from.most; ++mines) {
        reaches_[nodes_[edge.to].at(mines + edge.mines)] += reaches_[from.at(mines)] * ways;
      }
    }
    first_edges_.push_back(edges_.size());
  }

  /// The mines that the frontier leaves over lie anywhere inland.
  void count_inland() {
    const auto cells = static_cast<int>(frontier_.inland.size());
    const std::vector<Count> ways = binomials(cells);
    const Node& last = nodes_.back();
    const int most = std::min(last.most, mines_);
    Count mined;
    Count safe;
    for (int used = std::max(last.fewest, mines_ - cells); used <= most; ++used) {
      const int left = mines_ - used;
      finishes_[last.at(used)] = ways[left];
      const Count layouts = reaches_[last.at(used)] * ways[left];
      odds_.layouts += layouts;
      mined += layouts * left;
      safe += layouts * (cells - left);
    }
    set_risk(frontier_.inland, risk_of(mined, safe));
  }

  void count_back(size_t step, const Frontier::Box& box) {
    Count mined;
    Count safe;
    for (size_t index = first_edges_[step]; index < first_edges_[step + 1]; ++index) {
      const Edge& edge = edges_[index];
      const Node& from = nodes_[edge.from];
      const Count ways = small_binomial(box.cells.size(), edge.mines);
      Count layouts;
      for (int mines = from.fewest; mines <= from.most; ++mines) {
        const Count onward = finishes_[nodes_[edge.to].at(mines + edge.mines)] * ways;
        finishes_[from.at(mines)] += onward;
        layouts += reaches_[from.at(mines)] * onward;
      }
      mined += layouts * edge.mines;
      safe += layouts * (box.cells.size() - edge.mines);
    }
    set_risk(box.cells, risk_of(mined, safe));
  }

  void set_risk(const auto& cells, double risk) {
    for (const Cell cell : cells) odds_.risks[tiles_.index_of(cell)] = risk;
  }

  const Tiles& tiles_;
  Frontier frontier_;
  int mines_;
  Odds odds_;

  std::vector<int> slots_;  ///< Each clue's place in `Owed`, once it has one.
  uint32_t free_slots_ = ~uint32_t{0};
  std::vector<Node> nodes_{Node{}};
  size_t layer_ = 0;  ///< The first node of the latest layer.
  std::vector<Arrival> arrivals_;
  std::vector<Edge> edges_;
  std::vector<size_t> first_edges_{0};  ///< Of each step.
  std::vector<Count> reaches_{Count(1)};
  std::vector<Count> finishes_;
};

}  // namespace

Odds count_layouts(const Tiles& tiles, int mines) { return Counter(tiles, mines).run(); }

}  // namespace arcade::minesweeper
