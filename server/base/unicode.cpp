#include "server/base/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "engine/core/text.h"

namespace arcade::server {
namespace {

/// Takes the first character off the text. Negative for bytes that are not one.
int32_t take_character(std::string_view& text) {
  int32_t character = -1;
  const auto length = utf8proc_iterate(as_bytes(text).data(), std::ssize(text), &character);
  text.remove_prefix(std::max<ptrdiff_t>(length, 1));
  return character;
}

std::string mapped(std::string_view text, int options) {
  if (text.empty()) return {};
  uint8_t* result = nullptr;
  const auto length =
      utf8proc_map(as_bytes(text).data(), std::ssize(text), &result,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  if (length < 0) throw std::invalid_argument(utf8proc_errmsg(length));
  const std::unique_ptr<uint8_t, decltype(&free)> owner(result, free);
  return std::string(as_text({result, static_cast<size_t>(length)}));
}

bool is_space(int32_t character) {
  const auto category = utf8proc_category(character);
  return character == '\t' || character == '\n' || category == UTF8PROC_CATEGORY_ZS ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool is_control(int32_t character) {
  // Emoji and several scripts are spelt with the two joiners, and flags with tags.
  if (character == 0x200C || character == 0x200D || character >= 0xE0020) return false;
  const auto category = utf8proc_category(character);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF;
}

}  // namespace

std::string made_text(std::string_view bytes) {
  std::string text(bytes);
  if (!is_text(text)) std::erase_if(text, [](char byte) { return (byte & 0x80) != 0; });
  return text;
}

bool is_text(std::string_view bytes) {
  while (!bytes.empty()) {
    if (take_character(bytes) <= 0) return false;
  }
  return true;
}

size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string composed(std::string_view text) { return mapped(text, 0); }

std::string folded(std::string_view text) {
  return mapped(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string tidied(std::string_view text, Breaks breaks) {
  std::string out;
  std::string gap;
  while (!text.empty()) {
    const std::string_view rest = text;
    const int32_t character = take_character(text);
    if (is_space(character)) {
      if (breaks == Breaks::none) gap.clear();
      gap += breaks == Breaks::kept && character == '\n' ? '\n' : ' ';
    } else if (!is_control(character)) {
      if (!out.empty()) out += gap;
      gap.clear();
      out += rest.substr(0, rest.size() - text.size());
    }
  }
  return composed(out);
}

}  // namespace arcade::server
