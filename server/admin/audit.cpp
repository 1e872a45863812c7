#include "server/admin/audit.h"

#include "server/base/clock.h"

namespace arcade::server {

void audit(Db& db, std::string_view admin, std::string_view action, std::string_view target,
           std::string_view detail) {
  db.run("INSERT INTO admin_log (at, admin, action, target, detail) VALUES ($1, $2, $3, $4, $5)",
         {now_ms(), admin, action, target, detail});
}

Listing audit_listing() { return {"SELECT * FROM admin_log", "id"}; }

bool Switch::apply(Db& db, Call& call, const Fields& body, Value id, std::string_view target,
                   std::string_view detail) const {
  if (!body.has(column)) return false;
  const bool value = body.flag(column);
  if (!db.row(str("UPDATE ", table, " SET ", column, " = $2 WHERE id = $1 AND ", column,
                  " <> $2 RETURNING id"),
              {id, value})) {
    return false;
  }
  audit(db, call.me().name, value ? on : off, target, detail);
  return true;
}

}  // namespace arcade::server
