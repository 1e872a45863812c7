#pragma once

#include "server/api/call.h"

namespace arcade::server {

/// A WeChat player is a guest whom WeChat vouches for, until they link to an account.
Routes wechat_routes();

}  // namespace arcade::server
