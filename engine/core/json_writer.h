#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/geometry.h"

namespace arcade {

/// Writes JSON small enough for a game module. Lists become arrays, and cells `[x, y]`.
///
///     out.field("score", 40).field("position", rows).key("winner").null();
class JsonWriter {
 public:
  /// Starts inside an object, which `finish` closes.
  JsonWriter() : out_("{") {}
  std::string finish() { return out_ + '}'; }

  JsonWriter& key(std::string_view name);
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  /// Text that is JSON already.
  JsonWriter& raw(std::string_view text);
  JsonWriter& null() { return raw("null"); }

  template <class T>
  JsonWriter& value(const T& value) {
    if constexpr (std::same_as<T, bool>) {
      return raw(value ? "true" : "false");
    } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
      return number(static_cast<int64_t>(value));
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      return string(value);
    } else if constexpr (std::same_as<T, Cell>) {
      return open('[').number(value.x).number(value.y).close(']');
    } else {
      open('[');
      for (const auto& item : value) this->value(item);
      return close(']');
    }
  }
  JsonWriter& field(std::string_view name, const auto& value) { return key(name).value(value); }

 private:
  JsonWriter& number(int64_t number);
  JsonWriter& string(std::string_view text);

  std::string out_;
};

}  // namespace arcade
