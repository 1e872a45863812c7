#include "engine/core/json_reader.h"

#include <algorithm>

#include "engine/core/text.h"

namespace arcade {
namespace {

bool separates(char c) { return static_cast<uint8_t>(c) <= ' ' || c == ',' || c == ':'; }

size_t value_length(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  size_t at = 0;
  for (; at < text.size(); ++at) {
    const char c = text[at];
    if (quoted) {
      if (c == '\\') ++at;
      quoted = c != '"';
    } else if (c == '"') {
      quoted = true;
    } else if (c == '[' || c == '{') {
      ++depth;
    } else if (c == ']' || c == '}' ? depth-- == 0 : depth == 0 && separates(c)) {
      break;
    }
  }
  return std::min(at, text.size());
}

}  // namespace

Json::Json(std::string_view text) {
  while (!text.empty() && separates(text.front())) text.remove_prefix(1);
  source_ = text.substr(0, value_length(text));
}

Json::operator bool() const { return !source_.empty() && source_ != "null" && source_ != "false"; }

Json Json::operator[](std::string_view key) const {
  for (Iterator item = inside('{'); item != nullptr; ++item) {
    const bool found = (*item).text() == key;
    ++item;
    if (found) return *item;
  }
  return {};
}

int64_t Json::integer(int64_t otherwise) const {
  return parse_integer(source_).value_or(otherwise);
}

std::string Json::text() const {
  std::string out;
  if (!source_.starts_with('"')) return out;
  for (size_t at = 1; at + 1 < source_.size(); ++at) {
    char c = source_[at];
    if (c == '\\') {
      c = source_[++at];
      if (c == 'n') c = '\n';
      // Our writers escape only ASCII characters in this way.
      if (c == 'u' && at + 5 < source_.size()) {
        const auto code = from_hex({&source_[at + 3], 2});
        c = code ? static_cast<char>(code->front()) : '?';
        at += 4;
      }
    }
    out += c;
  }
  return out;
}

Json::Iterator Json::inside(char bracket) const {
  std::string_view rest = source_;
  rest.remove_prefix(rest.starts_with(bracket) ? 1 : rest.size());
  return Iterator(rest);
}

void Json::Iterator::operator++() {
  const std::string_view item = (**this).source_;
  rest_.remove_prefix(item.data() + item.size() - rest_.data());
}

}  // namespace arcade
