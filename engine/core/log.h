#pragma once

#include <string_view>

namespace arcade {

/// Writes a line to the host's console. Only views have one: rules report through their results.
void log(std::string_view line);

/// Stops on a mistake of our own, in every build. Bad input gets an `Error` instead.
constexpr void expect(bool condition) {
  if (!condition) __builtin_trap();
}

}  // namespace arcade
