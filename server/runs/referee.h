#pragma once

#include "server/api/call.h"

namespace arcade::server {

/// Plays a batch of moves in a round whose seed the player does not know, and answers with what
/// they may see. The round so far is a replay in the ticket's row, so any server can go on with it.
Response referee(Call& call);

}  // namespace arcade::server
