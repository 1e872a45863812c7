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
///
/// Whatever has been added or foreseen is read in one trip, when an answer is first needed.
class Tally {
 public:
  explicit Tally(Db& db) : db_(db) {}

  void add(int64_t board, int64_t merit, int64_t count);
  /// Says that `ahead_of` will be asked this.
  void foresee(int64_t board, int64_t merit);
  int64_t ahead_of(int64_t board, int64_t merit);
  /// In a write.
  void save();

 private:
  struct Address {
    int64_t board;
    int64_t node;

    auto operator<=>(const Address&) const = default;
  };
  struct Node {
    std::string counts;
    bool stored = false;
    bool changed = false;
  };
  struct Addition {
    Node* node;
    uint8_t digit;
    int64_t count;
  };

  Node& node_at(Address address);
  void read_nodes();
  void catch_up();

  Db& db_;
  std::map<Address, Node> nodes_;
  std::vector<Address> unread_;
  std::vector<Addition> additions_;
};

}  // namespace arcade::server
