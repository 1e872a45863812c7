#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

using Bytes = std::vector<uint8_t>;
using ByteSpan = std::span<const uint8_t>;

inline std::string_view as_text(ByteSpan bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline ByteSpan as_bytes(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

/// One sentence or label in both of the product's languages.
struct Phrase {
  const char* en = "";
  const char* zh = "";
};

void append(std::string& out, std::string_view text);
void append(std::string& out, int64_t number);
void append_unsigned(std::string& out, uint64_t number);

/// Joins strings and integers. It stands in for `std::format`, which costs 80 kB of WebAssembly.
template <class... Parts>
std::string str(const Parts&... parts) {
  std::string out;
  (append(out, parts), ...);
  return out;
}

/// Both take the whole text as a decimal number, or give nothing.
std::optional<uint64_t> parse_unsigned(std::string_view text);
std::optional<int64_t> parse_integer(std::string_view text);

std::string to_hex(ByteSpan bytes);
std::optional<Bytes> from_hex(std::string_view text);

}  // namespace arcade
