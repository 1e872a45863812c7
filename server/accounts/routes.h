#pragma once

#include "server/api/call.h"

namespace arcade::server {

/// Becoming a guest, registering, and signing in and out.
Routes entrance_routes();
/// What a player does with their own data.
Routes profile_routes();

}  // namespace arcade::server
