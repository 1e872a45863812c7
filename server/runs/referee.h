#pragma once

#include <map>
#include <mutex>

#include "server/runs/results.h"

namespace arcade::server {

/// Plays batches of moves in rounds whose seed the player does not know, and answers with what they
/// may see. The round so far is a replay in the ticket's row, so any server can go on with it.
class Referee {
 public:
  Response answer(Call& call);

 private:
  struct Round {
    std::string log;
    std::unique_ptr<AnyMatch> match;
  };

  std::optional<Response> try_batch(Call& call, int64_t from, std::span<const Line> moves);
  std::unique_ptr<AnyMatch> take_round(const Ticket& ticket);
  void keep_round(int64_t ticket, Round round);

  std::mutex mutex_;
  /// Where this server left each round, since playing a log again may deal a board again. One is
  /// used only if its log is the database's.
  std::map<int64_t, Round> rounds_;
};

}  // namespace arcade::server
