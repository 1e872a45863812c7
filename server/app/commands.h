#pragma once

#include <string>

#include "engine/core/result.h"
#include "server/api/call.h"
#include "server/net/listener.h"
#include "server/store/store.h"

// What the command line asks of the server. Each gives the text to print.

namespace arcade::server {

struct ServeOptions {
  NetworkOptions network;
  StoreOptions store;
  Policy policy;
  std::string metrics_listen;  ///< Empty for no metrics.
  bool log_requests = false;
};

/// Prints its address when it is ready, and returns when it has been told to stop.
Result<std::string> serve(const ServeOptions& options);

Result<std::string> add_admin(const StoreOptions& options, std::string_view name,
                              std::string_view password, bool replace);

/// The API's routes as JSON, each with who may call it.
Result<std::string> list_routes();

}  // namespace arcade::server
