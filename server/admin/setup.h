#pragma once

#include "server/store/store.h"

// The two ways to a first administrator. There is no default password.

namespace arcade::server {

/// In a write. While there is no administrator, gives a token that `POST /setup` takes.
std::optional<std::string> issue_setup_token(Db& db);

/// With `replace`, an account that has this name gets the password and the role. Gives the name.
std::string add_admin(Store& store, std::string_view name, std::string_view password, bool replace);

}  // namespace arcade::server
