#include "engine/core/text.h"

#include <array>

namespace arcade {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

}  // namespace

// The loops below replace <charconv>, whose tables weigh on every game's download.

void append(std::string& out, std::string_view text) { out.append(text); }

void append(std::string& out, int64_t number) {
  if (number < 0) out += '-';
  const auto bits = static_cast<uint64_t>(number);
  append_unsigned(out, number < 0 ? -bits : bits);
}

void append_unsigned(std::string& out, uint64_t number) {
  std::array<char, 20> digits{};
  size_t first = digits.size();
  do {
    digits[--first] = static_cast<char>('0' + (number % 10));
    number /= 10;
  } while (number != 0);
  out.append(&digits[first], digits.size() - first);
}

std::optional<uint64_t> parse_unsigned(std::string_view text) {
  if (text.empty()) return std::nullopt;
  uint64_t number = 0;
  for (const char c : text) {
    const auto digit = static_cast<uint64_t>(c - '0');
    if (digit > 9 || number > (UINT64_MAX - digit) / 10) return std::nullopt;
    number = (number * 10) + digit;
  }
  return number;
}

std::optional<int64_t> parse_integer(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const auto size = parse_unsigned(text);
  if (!size || *size > INT64_MAX) return std::nullopt;
  return static_cast<int64_t>(negative ? -*size : *size);
}

std::string to_hex(ByteSpan bytes) {
  std::string out;
  for (const uint8_t byte : bytes) {
    out += hex_digits[byte >> 4];
    out += hex_digits[byte & 15];
  }
  return out;
}

std::optional<Bytes> from_hex(std::string_view text) {
  if (text.size() % 2 != 0) return std::nullopt;
  Bytes out(text.size() / 2);
  for (size_t i = 0; i < text.size(); ++i) {
    const size_t digit = hex_digits.find(text[i]);
    if (digit == std::string_view::npos) return std::nullopt;
    out[i / 2] = static_cast<uint8_t>((out[i / 2] << 4) | digit);
  }
  return out;
}

}  // namespace arcade
