#pragma once

#include "server/api/call.h"

namespace arcade::server {

/// Plays the body again with the ticket's seed and settings, and ranks what comes out.
Response hand_in_replay(Call& call);

}  // namespace arcade::server
