#pragma once

#include "server/store/driver.h"

namespace arcade::server {

/// Runs the migrations that the database lacks, all or none. Refuses a newer release's database.
void migrate(Driver& driver);

/// A schema's number is that of its last migration.
int64_t latest_schema();
/// Refuses a schema that this release does not know. `what` has it, as in "the database".
void require_known_schema(int64_t schema, std::string_view what);
/// As `migrate`, but within the caller's write, and no further than `schema`.
void migrate_to(Driver& driver, int64_t schema);

}  // namespace arcade::server
