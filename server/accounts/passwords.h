#pragma once

#include "server/accounts/names.h"
#include "server/api/call.h"

namespace arcade::server {

/// Refuses a password that is too short or too long.
std::string hash_new_password(std::string_view password);

std::string typed_password(const Fields& body, std::string_view field = "password");

/// If the account has this password, does `then` with its id in a write, and otherwise throws
/// `wrong`. Wrong guesses are limited, and an unknown name behaves like any other.
void with_password(Call& call, const Name& name, std::string_view password, const Refusal& wrong,
                   const std::function<void(Db&, int64_t)>& then);

}  // namespace arcade::server
