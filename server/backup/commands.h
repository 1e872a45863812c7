#pragma once

#include <string>

#include "engine/core/result.h"
#include "server/store/store.h"

// Each gives the text to print. When one fails, it has changed nothing.

namespace arcade::server {

struct BackupOptions {
  StoreOptions store;
  std::string file;  ///< `-` is standard output or input.
  bool replace = false;
};

/// Copies the database as it was at one moment, while servers go on using it.
Result<std::string> back_up(const BackupOptions& options);

/// Makes the database what the backup holds, at this release's schema.
Result<std::string> restore(const BackupOptions& options);

}  // namespace arcade::server
