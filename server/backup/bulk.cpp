#include "server/backup/bulk.h"

namespace arcade::server {

int64_t Bulk::schema() {
  return has_table("migrations") ? driver_.number("SELECT max(number) FROM migrations") : 0;
}

std::unique_ptr<Bulk> bulk_of(Driver& driver) {
  return std::visit([&](auto* connection) { return bulk_of(driver, connection); }, driver.handle());
}

}  // namespace arcade::server
