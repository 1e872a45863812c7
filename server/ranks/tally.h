#pragma once

#include <map>

#include "server/store/db.h"

namespace arcade::server {

/// How many of a board's entries have each merit, as a radix tree of counts in the table `tallies`.
///
/// A merit is eight digits. The node for some leading digits counts the entries that go on with
/// each next digit, so the entries ahead of a merit are a sum over the eight nodes on its path,
/// whatever the size of the board and however many tie. No sum reads a count for the digit 0, so
/// none is kept: a small score with no tie-break is in two or three nodes.
class Tally {
 public:
  Tally(Db& db, int64_t board) : db_(db), board_(board) {}

  int64_t ahead_of(int64_t merit);
  void add(int64_t merit, int64_t count);
  /// In a write.
  void save();

 private:
  struct Node {
    std::string stored;
    std::string counts;
  };

  std::string& counts_at(int64_t node, int64_t merit);

  Db& db_;
  int64_t board_;
  std::map<int64_t, Node> nodes_;
};

}  // namespace arcade::server
