#pragma once

#include "server/api/call.h"

namespace arcade::server {

/// In a write. Gives the reply that hands over the token, after any other `fields`, and sets the
/// cookie.
Response start_session(Db& db, const Call& call, int64_t player, JsonWriter fields = {});
/// In a write.
void end_sessions(Db& db, int64_t player);

/// An empty reply that clears the cookie.
Response signed_out(const Call& call);

}  // namespace arcade::server
