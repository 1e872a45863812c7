#pragma once

#include "engine/headless/game.h"
#include "server/api/call.h"

namespace arcade::server {

enum class Shelf : uint8_t { listed, all };

Response catalogue(Call& call, Shelf shelf);

/// Refuses a game that the operator has taken off the list.
void require_listed(Db& db, const Game& game);

Routes game_routes();

}  // namespace arcade::server
