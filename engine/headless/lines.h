#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.h"
#include "engine/core/result.h"

namespace arcade {

constexpr size_t max_text_bytes = size_t{8} << 20;

/// A line of a position or a list of moves: never blank, and in lower case.
struct Line {
  int number = 0;                  ///< From 1, counting blank lines.
  std::vector<std::string> words;  ///< Split at spaces, tabs, commas and semicolons.

  Error error(std::string_view why) const;
  /// The line as an error message shows it.
  std::string quoted() const;
  Result<int32_t> integer(size_t word) const;
  /// The line's last two words, which must start at `word`. Whether they are on the board is for
  /// the rules to say.
  Result<Cell> cell(size_t word = 0) const;
};

using Lines = std::span<const Line>;

/// Takes text as people save it: any line ending, a byte order mark, blank lines, any case.
Result<std::vector<Line>> read_lines(std::string_view text);

/// Rows of equal length, with one character of `alphabet` (in lower case) for each cell.
Result<std::vector<std::string>> read_grid(Lines lines, std::string_view alphabet, Cell max_size);

}  // namespace arcade
