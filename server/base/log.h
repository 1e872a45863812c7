#pragma once

#include <string_view>

// Lines on standard error. None may hold a token, a password or a request's body.

namespace arcade::server {

void log_info(std::string_view line);
void log_error(std::string_view line);

}  // namespace arcade::server
