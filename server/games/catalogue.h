#pragma once

#include "engine/headless/game.h"
#include "server/api/call.h"

namespace arcade::server {

/// The fields of the catalogue that need no database, into an open object.
void write_game_info(JsonWriter& out, const GameInfo& info);
void write_mode_info(JsonWriter& out, const Mode& mode);

enum class Shelf : uint8_t { listed, all };

Response catalogue(Call& call, Shelf shelf);

/// Refuses a game that the operator has taken off the list.
void require_listed(Db& db, const Game& game);

Routes game_routes();

}  // namespace arcade::server
