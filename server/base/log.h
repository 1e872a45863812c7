#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <variant>

// One JSON object a line, on standard error. None may hold a token, a password, a query string or
// a request's body.

namespace arcade::server {

struct LogField {
  std::string_view name;
  std::variant<int64_t, std::string_view> value;
};

void log_info(std::string_view event, std::initializer_list<LogField> fields = {});
/// An outage fails every request, so an event is written at most once a second. Its next line says
/// how many were `skipped`.
void log_error(std::string_view event, std::initializer_list<LogField> fields = {});

}  // namespace arcade::server
