#pragma once

#include "server/store/driver.h"

namespace arcade::server {

/// Runs the migrations that the database lacks, all or none. Refuses a newer release's database.
void migrate(Driver& driver);

}  // namespace arcade::server
