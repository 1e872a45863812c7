#pragma once

#include "server/api/call.h"

// The pages that are one game alone. hosts/web/launch.ts says what they tell it.

namespace arcade::server {

Response play_page(Call& call);
Response watch_page(Call& call);

/// In a write, at start-up. Keeps each game's page, with all its files inside it, so that this
/// revision's replays can be watched when its rules have left the source.
void store_players(Db& db);
Response stored_player(Call& call);

}  // namespace arcade::server
