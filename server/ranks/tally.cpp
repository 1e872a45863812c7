#include "server/ranks/tally.h"

#include <algorithm>
#include <array>
#include <utility>

namespace arcade::server {
namespace {

struct Level {
  int shift;
  int width;

  uint8_t digit(int64_t merit) const { return merit >> shift & ((1 << width) - 1); }
  /// The digits before this one, behind a 1 that says how many there are.
  int64_t node(int64_t merit) const {
    return static_cast<int64_t>((static_cast<uint64_t>(merit) | uint64_t{1} << 63) >>
                                (shift + width));
  }
};

/// Five digits of score, then three of tie-break.
constexpr std::array<Level, 8> levels{
    {{55, 8}, {47, 8}, {39, 8}, {31, 8}, {23, 8}, {16, 7}, {8, 8}, {0, 8}}};

// A node is its digits that have a count, greatest first: a byte, then the count as a varint.

struct Branch {
  uint8_t digit = 0;
  int64_t count = 0;
};

Branch take_branch(std::string_view& counts) {
  Branch branch{static_cast<uint8_t>(counts[0])};
  size_t size = 1;
  for (int shift = 0; size < counts.size(); shift += 7) {
    const auto byte = static_cast<uint8_t>(counts[size++]);
    branch.count |= int64_t{byte & 0x7F} << shift;
    if (byte < 0x80) break;
  }
  counts.remove_prefix(size);
  return branch;
}

std::string write_branch(Branch branch) {
  if (branch.count == 0) return {};
  std::string out(1, static_cast<char>(branch.digit));
  for (; branch.count >= 0x80; branch.count >>= 7) out += static_cast<char>(branch.count | 0x80);
  return out + static_cast<char>(branch.count);
}

/// Takes the branches of greater digits off the front, and gives their sum.
int64_t take_greater(std::string_view& counts, uint8_t digit) {
  int64_t sum = 0;
  while (!counts.empty() && static_cast<uint8_t>(counts[0]) > digit) {
    sum += take_branch(counts).count;
  }
  return sum;
}

void add_to(std::string& counts, Branch branch) {
  std::string_view rest = counts;
  take_greater(rest, branch.digit);
  const size_t start = counts.size() - rest.size();
  if (rest.starts_with(static_cast<char>(branch.digit))) branch.count += take_branch(rest).count;
  counts.replace(start, counts.size() - rest.size() - start, write_branch(branch));
}

}  // namespace

void Tally::add(int64_t board, int64_t merit, int64_t count) {
  for (const Level& level : levels) {
    if (const uint8_t digit = level.digit(merit); digit != 0) {
      additions_.push_back({&node_at({board, level.node(merit)}), digit, count});
    }
  }
}

void Tally::foresee(int64_t board, int64_t merit) {
  for (const Level& level : levels) node_at({board, level.node(merit)});
}

int64_t Tally::ahead_of(int64_t board, int64_t merit) {
  foresee(board, merit);
  catch_up();
  int64_t ahead = 0;
  for (const Level& level : levels) {
    std::string_view counts = node_at({board, level.node(merit)}).counts;
    ahead += take_greater(counts, level.digit(merit));
  }
  return ahead;
}

void Tally::save() {
  catch_up();
  for (auto& [at, node] : nodes_) {
    if (!std::exchange(node.changed, false)) continue;
    if (node.counts.empty()) {
      db_.run("DELETE FROM tallies WHERE board = $1 AND node = $2", {at.board, at.node});
    } else {
      db_.run(node.stored ? "UPDATE tallies SET counts = $3 WHERE board = $1 AND node = $2"
                          : "INSERT INTO tallies VALUES ($1, $2, $3)",
              {at.board, at.node, Blob{node.counts}});
    }
    node.stored = !node.counts.empty();
  }
}

Tally::Node& Tally::node_at(Address address) {
  const auto [place, is_new] = nodes_.try_emplace(address);
  if (is_new) unread_.push_back(address);
  return place->second;
}

/// A query has room for a whole path, so a reader sees its nodes as they were at one moment.
void Tally::read_nodes() {
  std::ranges::sort(unread_);
  ValueLists queries;
  for (size_t filled = 0; const auto& [board, node] : std::exchange(unread_, {})) {
    if (queries.empty() || queries.back()[0].number != board || filled == levels.size()) {
      queries.emplace_back(1 + levels.size(), 0)[0] = board;  // No node is 0.
      filled = 0;
    }
    queries.back()[++filled] = node;
  }
  // For `IN`, SQLite would build a table each time. For a join, PostgreSQL may read every node.
  const std::vector<Rows> answers = db_.rows_for_each(
      "SELECT column1, (SELECT counts FROM tallies WHERE board = $1 AND node = column1) AS counts"
      " FROM (VALUES ($2), ($3), ($4), ($5), ($6), ($7), ($8), ($9)) AS path",
      queries);
  for (size_t n = 0; n < queries.size(); ++n) {
    for (const Row& row : answers[n]) {
      const std::string& counts = row.text("counts");
      if (!counts.empty()) nodes_[{queries[n][0].number, row.first().number}] = {counts, true};
    }
  }
}

void Tally::catch_up() {
  if (!unread_.empty()) read_nodes();
  for (const auto& [node, digit, count] : std::exchange(additions_, {})) {
    add_to(node->counts, {digit, count});
    node->changed = true;
  }
}

}  // namespace arcade::server
