#pragma once

#include "server/store/db.h"

// A board holds each player's best run that counts. All but `standing` need a write.

namespace arcade::server {

struct Entry {
  int64_t merit;
  int64_t seniority;
  int64_t run;
  int64_t score;

  bool operator==(const Entry&) const = default;
};

struct Standing {
  Entry entry;
  int64_t rank;
};

std::optional<Standing> standing(Db& db, int64_t board, int64_t player);

/// Puts a new run on each board where it beats the player's best. Gives their all-time rank.
int64_t enter(Db& db, int64_t player, int64_t season, int64_t today, const Entry& entry);

/// Works out the player's entries again from their runs, after any change to either.
void reseat(Db& db, int64_t player);
void unseat(Db& db, int64_t player);
/// After a change to the player's name or avatar.
void reprint(Db& db, int64_t player);

/// Works out all of a game's boards again from its runs.
void rebuild_boards(Db& db, std::string_view game);

}  // namespace arcade::server
