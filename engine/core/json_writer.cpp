#include "engine/core/json_writer.h"

#include "engine/core/text.h"

namespace arcade {

JsonWriter& JsonWriter::raw(std::string_view text) {
  if (const char last = out_.back(); last != '{' && last != '[' && last != ':') out_ += ',';
  out_ += text;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name).out_ += ':';
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) { return raw({&bracket, 1}); }

JsonWriter& JsonWriter::close(char bracket) {
  out_ += bracket;
  return *this;
}

JsonWriter& JsonWriter::number(int64_t number) { return raw(str(number)); }

JsonWriter& JsonWriter::string(std::string_view text) {
  open('"');
  for (const uint8_t byte : as_bytes(text)) {
    if (byte < ' ' || byte == '"' || byte == '\\') {
      out_ += str("\\u00", to_hex({&byte, 1}));
    } else {
      out_ += static_cast<char>(byte);
    }
  }
  return close('"');
}

}  // namespace arcade
