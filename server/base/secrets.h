#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace arcade::server {

/// Call it before any other function here.
void start_secrets();

uint64_t random_number();
/// `bytes` random bytes, as text that is safe in a URL and a cookie.
std::string random_token(size_t bytes = 32);
std::string sha256(std::string_view bytes);
/// What the database holds in place of a token: 16 bytes that do not give it away.
std::string digest(std::string_view token);

/// Argon2id. Each of these takes some 30 ms and 19 MiB.
std::string hash_password(std::string_view password);
/// An empty hash matches nothing, and takes as long to say so.
bool password_matches(const std::string& hash, std::string_view password);

std::string to_base64(std::string_view bytes);

}  // namespace arcade::server
