#pragma once

#include <string>
#include <string_view>

namespace arcade::server {

/// Bytes from anywhere, fit for JSON: if they are not text, those that are ASCII.
std::string made_text(std::string_view bytes);

/// Whether this is UTF-8 with no NUL, which is what both databases and JSON can hold. The functions
/// below take only such text.
bool is_text(std::string_view bytes);

size_t count_characters(std::string_view text);

/// Normalisation form C.
std::string composed(std::string_view text);

/// The same for texts that differ only in case, Unicode form or invisible characters.
std::string folded(std::string_view text);

enum class Breaks { none, kept };

/// Composed, with no space at either end and no control or direction characters. Without breaks,
/// each run of spaces becomes one.
std::string tidied(std::string_view text, Breaks breaks);

}  // namespace arcade::server
