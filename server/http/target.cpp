#include "server/http/target.h"

#include <charconv>
#include <cstdint>

#include "server/base/refusal.h"
#include "server/base/strings.h"
#include "server/base/unicode.h"

namespace arcade::server {
namespace {

std::string decoded(std::string_view text, char plus) {
  std::string out;
  for (size_t at = 0; at < text.size(); ++at) {
    uint8_t byte = 0;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(&text[at + 1], &text[at] + 3, byte, 16).ptr == &text[at] + 3) {
      out += static_cast<char>(byte);
      at += 2;
    } else {
      out += text[at] == '+' ? plus : text[at];
    }
  }
  if (!is_text(out)) throw Refusal{400, "malformed_request", "the address is not UTF-8 text"};
  return out;
}

}  // namespace

Target read_target(std::string_view target) {
  if (!target.starts_with('/')) throw Refusal{400, "malformed_request", "a path starts with /"};
  std::string_view path = take_until(target, '?').substr(1);

  Target read;
  read.segments.reserve(8);
  while (!path.empty()) read.segments.push_back(decoded(take_until(path, '/'), '+'));
  while (!target.empty()) {
    std::string_view value = take_until(target, '&');
    const std::string_view name = take_until(value, '=');
    read.query.emplace_back(decoded(name, ' '), decoded(value, ' '));
  }
  return read;
}

}  // namespace arcade::server
