#pragma once

#include "server/api/listing.h"

namespace arcade::server {

/// Adds a line to the log of administrators' actions, in the write that does the action.
void audit(Db& db, std::string_view admin, std::string_view action, std::string_view target,
           std::string_view detail = "");

Listing audit_listing();

/// A flag of some row that an administrator can switch, and the log's words for that.
struct Switch {
  std::string_view table;
  std::string_view column;  ///< Also the name of the request's field.
  std::string_view on;
  std::string_view off;

  /// If the body has the field, and it differs from the row's: sets it, logs it and gives true.
  bool apply(Db& db, Call& call, const Fields& body, Value id, std::string_view target,
             std::string_view detail = "") const;
};

}  // namespace arcade::server
