#pragma once

#include "server/base/clock.h"
#include "server/games/seasons.h"

namespace arcade::server {

constexpr int64_t ticket_life_ms = 7 * day_ms;

/// The right to play one ranked round, and once it is spent, the run that it became.
struct Ticket {
  int64_t id;
  int64_t player;
  int64_t season;
  GameMode mode;
  RoundSetup setup;
  bool spent;
  int64_t issued_at;

  std::string log;  ///< A replay: of the refereed round so far, or of the run.
  int64_t moves;    ///< How many the referee has been sent.
  int64_t started_at;
  int64_t clock_ms;
};

/// What a ticket is asked for.
struct TicketOrder {
  GameMode mode;
  Season season;
};

/// From the request's body. Refuses what cannot be ranked now.
TicketOrder read_order(Call& call);
/// In a write. Gives the new ticket's fields.
JsonWriter fill_order(Db& db, const Call& call, int64_t player, const TicketOrder& order);
Response issue_ticket(Call& call);

/// The caller's ticket at `{id}`. Refuses one that has lapsed, or is of other rules.
Ticket my_ticket(Call& call);

}  // namespace arcade::server
