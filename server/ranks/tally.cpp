#include "server/ranks/tally.h"

#include <algorithm>
#include <array>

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

}  // namespace

int64_t Tally::ahead_of(int64_t merit) {
  int64_t ahead = 0;
  for (const Level& level : levels) {
    std::string_view counts = counts_at(level.node(merit), merit);
    ahead += take_greater(counts, level.digit(merit));
  }
  return ahead;
}

void Tally::add(int64_t merit, int64_t count) {
  for (const Level& level : levels) {
    Branch branch{level.digit(merit), count};
    if (branch.digit == 0) continue;
    std::string& counts = counts_at(level.node(merit), merit);
    std::string_view rest = counts;
    take_greater(rest, branch.digit);
    const size_t start = counts.size() - rest.size();
    if (rest.starts_with(static_cast<char>(branch.digit))) branch.count += take_branch(rest).count;
    counts.replace(start, counts.size() - rest.size() - start, write_branch(branch));
  }
}

void Tally::save() {
  for (auto& [id, node] : nodes_) {
    if (node.counts == node.stored) continue;
    if (node.counts.empty()) {
      db_.run("DELETE FROM tallies WHERE board = $1 AND node = $2", {board_, id});
    } else if (node.stored.empty()) {
      db_.run("INSERT INTO tallies VALUES ($1, $2, $3)", {board_, id, Blob{node.counts}});
    } else {
      db_.run("UPDATE tallies SET counts = $3 WHERE board = $1 AND node = $2",
              {board_, id, Blob{node.counts}});
    }
    node.stored = node.counts;
  }
}

/// `node` is on the merit's path. All that is missing of the path comes in one query, so a reader
/// sees its nodes as they were at one moment.
std::string& Tally::counts_at(int64_t node, int64_t merit) {
  if (const auto known = nodes_.find(node); known != nodes_.end()) return known->second.counts;
  std::vector<Value> values{board_};
  for (const Level& level : levels) {
    if (nodes_.try_emplace(level.node(merit)).second) values.emplace_back(level.node(merit));
  }
  values.resize(1 + levels.size(), 0);  // No node is 0.
  // For `IN`, SQLite would build a table each time. For a join, PostgreSQL may read every node.
  for (const Row& row :
       db_.rows("SELECT column1, (SELECT counts FROM tallies WHERE board = $1 AND node = column1) "
                "AS counts"
                " FROM (VALUES ($2), ($3), ($4), ($5), ($6), ($7), ($8), ($9)) AS path",
                values)) {
    const std::string& counts = row.text("counts");
    if (!counts.empty()) nodes_[row.first().number] = {counts, counts};
  }
  return nodes_[node].counts;
}

}  // namespace arcade::server
