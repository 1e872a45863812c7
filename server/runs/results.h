#pragma once

#include "server/runs/tickets.h"

namespace arcade::server {

/// Why a run may deserve a moderator's look. They are bits of one number.
enum Flag : uint8_t { slow_flag = 1, pauses_flag = 2 };

struct Verdict {
  Outcome outcome;
  std::string replay;
  int64_t duration_ms = 0;
  int64_t moves = 0;
  int flags = 0;
};

struct Placing {
  std::optional<int64_t> rank;  ///< Of the player's best, if this result is one for the boards.
};

/// Stores the run and its entries. Gives nothing if another request has changed the ticket since
/// it was read.
std::optional<Placing> spend(Store& store, const Ticket& ticket, const Verdict& verdict);

/// Makes the response from what `spend` gives. It holds up every write, so it must be quick.
using Announce = std::function<Response(const Ticket&, const Verdict&, std::optional<Placing>)>;

/// As `spend`, with no thread waiting, and together with the other runs that end meanwhile.
Response spend_later(Store& store, Ticket ticket, Verdict verdict, Announce announce);

/// Of a ticket that is already spent.
Placing placing_of(Db& db, const Ticket& ticket);

}  // namespace arcade::server
