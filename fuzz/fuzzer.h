#pragma once

#include <string>
#include <string_view>
#include <vector>

// What each fuzzer defines. docs/fuzzing.md says how they are run.

namespace arcade::fuzz {

/// Valid inputs to start from. The working directory is the project's root.
std::vector<std::string> seeds();

/// Gives the input to the parser, and `expect`s what must hold of the result.
void feed(std::string_view input);

}  // namespace arcade::fuzz
