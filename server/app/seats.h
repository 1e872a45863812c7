#pragma once

#include <cstdint>
#include <mutex>
#include <unordered_set>

#include "server/base/refusal.h"

namespace arcade::server {

/// Workers are shared out by session, since finding its player takes a query. This stops a player
/// from taking them all by signing in many times.
class Seats {
 public:
  static constexpr size_t each = 4;

  /// Held while a player's request is worked on.
  class Seat {
   public:
    Seat(Seats& seats, int64_t player) : seats_(seats), player_(player) {
      const std::scoped_lock lock(seats_.mutex_);
      if (seats_.seated_.count(player_) == each) {
        throw Refusal{429, "rate_limited", "too many of your rounds are being judged", 1};
      }
      seats_.seated_.insert(player_);
    }
    Seat(const Seat&) = delete;
    ~Seat() {
      const std::scoped_lock lock(seats_.mutex_);
      seats_.seated_.erase(seats_.seated_.find(player_));
    }

   private:
    Seats& seats_;
    int64_t player_;
  };

 private:
  std::mutex mutex_;
  std::unordered_multiset<int64_t> seated_;
};

}  // namespace arcade::server
