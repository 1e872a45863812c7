#pragma once

#include "server/api/call.h"

namespace arcade::server {

Routes board_routes();

}  // namespace arcade::server
