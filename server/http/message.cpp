#include "server/http/message.h"

#include <algorithm>

#include "engine/core/text.h"
#include "server/base/unicode.h"

namespace arcade::server {

void Response::add_header(std::string_view name, std::string_view value) {
  expect(value.find_first_of("\r\n") == std::string_view::npos);
  headers += str(name, ": ", value, "\r\n");
}

void Response::save_as(std::string_view file_name) {
  add_header("Content-Disposition", str("attachment; filename=\"", file_name, "\""));
}

void write_optional(JsonWriter& out, std::string_view name, std::optional<int64_t> number) {
  number ? out.field(name, *number) : out.key(name).null();
}

Response json_response(JsonWriter& out) { return {200, json_type, out.finish()}; }

Response no_content() { return {204}; }

Response problem_response(const Refusal& refusal) {
  JsonWriter out;
  out.field("status", refusal.status).field("title", reason_phrase(refusal.status));
  // A detail may quote a file's bytes.
  out.field("code", refusal.code).field("detail", made_text(refusal.detail));
  if (refusal.next) out.field("next", *refusal.next);

  Response response{refusal.status, "application/problem+json", out.finish()};
  response.code = refusal.code;
  if (refusal.status == 401) response.add_header("WWW-Authenticate", "Bearer");
  if (refusal.status == 405) response.add_header("Allow", refusal.allow);
  if (refusal.retry_after_seconds > 0) {
    response.add_header("Retry-After", str(refusal.retry_after_seconds));
  }
  return response;
}

std::string_view reason_phrase(int status) {
  switch (status) {
    case 200: return "OK";
    case 204: return "No Content";
    case 400: return "Bad Request";
    case 401: return "Unauthorized";
    case 403: return "Forbidden";
    case 404: return "Not Found";
    case 405: return "Method Not Allowed";
    case 409: return "Conflict";
    case 410: return "Gone";
    case 413: return "Content Too Large";
    case 422: return "Unprocessable Content";
    case 429: return "Too Many Requests";
    case 431: return "Request Header Fields Too Large";
    case 503: return "Service Unavailable";
    default: return "Internal Server Error";
  }
}

}  // namespace arcade::server
