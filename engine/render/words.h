#pragma once

#include <array>
#include <concepts>
#include <string_view>

#include "engine/core/inplace_vector.h"
#include "engine/core/text.h"

namespace arcade {

enum class Language : uint8_t { en, zh };

/// A phrase with up to three numbers, put into words only when it is drawn: so it follows the
/// language, and allocates nothing.
///
///     Words{{"Level {}", "第 {} 关"}, 3}    Words{1234}    Words{"+{}", 40}
///
/// `{}` is the next number; `{t}` shows it, in milliseconds, as 1:02.345, and `{c}` as 1:02;
/// `{h}` shows it, in hundredths and not negative, as 1.05.
struct Words {
  Phrase phrase;
  std::array<int32_t, 3> numbers{};

  constexpr Words() = default;
  constexpr Words(const char* en, const char* zh) : phrase{en, zh} {}
  constexpr Words(Phrase pattern, std::integral auto... values)
      : phrase(pattern), numbers{static_cast<int32_t>(values)...} {}
  constexpr Words(const char* both, std::integral auto... values)
      : Words(Phrase{both, both}, values...) {}
  constexpr Words(std::integral auto number) : Words("{}", number) {}

  constexpr bool empty() const { return *phrase.en == '\0'; }

  using Buffer = InplaceVector<char, 160>;
  /// The text, which may lie in `buffer`. A phrase with numbers is cut at the buffer's size.
  std::string_view in(Language language, Buffer& buffer) const;
};

}  // namespace arcade
