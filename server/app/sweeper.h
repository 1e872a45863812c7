#pragma once

#include <thread>

#include "server/store/store.h"

namespace arcade::server {

/// Deletes what has lapsed, now and then every hour, until the thread is destroyed.
std::jthread start_sweeper(Store& store);

}  // namespace arcade::server
