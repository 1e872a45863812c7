#include "engine/headless/lines.h"

#include <algorithm>
#include <utility>

#include "engine/core/text.h"

namespace arcade {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::vector<std::string> split_words(std::string_view text) {
  constexpr std::string_view separators = " \t,;";
  std::vector<std::string> words;
  for (size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const size_t end = text.find_first_of(separators, start);
    for (char& c : words.emplace_back(text.substr(start, end - start))) {
      if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    }
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

}  // namespace

Error Line::error(std::string_view why) const {
  return {"malformed_text", str("line ", number, ": ", why)};
}

std::string Line::quoted() const {
  constexpr size_t longest = 40;
  std::string text;
  for (const std::string& word : words) text += str(text.empty() ? "" : " ", word);
  return str("'", text.substr(0, longest), text.size() > longest ? "...'" : "'");
}

Result<int32_t> Line::integer(size_t word) const {
  const auto value = word < words.size() ? parse_integer(words[word]) : std::nullopt;
  if (!value || !std::in_range<int32_t>(*value)) {
    return error(
        str("expected a whole number as word ", static_cast<int64_t>(word + 1), " of ", quoted()));
  }
  return static_cast<int32_t>(*value);
}

Result<Cell> Line::cell(size_t word) const {
  const auto x = integer(word);
  const auto y = integer(word + 1);
  if (!x || !y || words.size() != word + 2) {
    return error(str("expected a cell as 'x y', found ", quoted()));
  }
  return Cell{*x, *y};
}

Result<std::vector<Line>> read_lines(std::string_view text) {
  if (text.size() > max_text_bytes) return Error{"text_too_large", "the file is over 8 MiB"};
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.find('\0') != std::string_view::npos) {
    return Line{.number = 1}.error("this is UTF-16 or binary data; save the file as UTF-8");
  }
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const size_t end = std::min(text.find_first_of("\r\n"), text.size());
    Line line{number, split_words(text.substr(0, end))};
    for (const uint8_t c : as_bytes(text.substr(0, end))) {
      if (c < ' ' && c != '\t') return line.error(str("there is a control character, code ", c));
      if (c <= '~') continue;
      return line.error("a character is not plain ASCII (a full-width or non-breaking one?)");
    }
    if (!line.words.empty()) lines.push_back(std::move(line));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
  }
  return lines;
}

Result<std::vector<std::string>> read_grid(Lines lines, std::string_view alphabet, Cell max_size) {
  if (lines.empty()) return Line{.number = 1}.error("the position has no rows");
  std::vector<std::string> rows;
  for (const Line& line : lines) {
    std::string row;
    for (const std::string& word : line.words) row += word;
    if (const size_t bad = row.find_first_not_of(alphabet); bad != std::string::npos) {
      return line.error(str("'", row.substr(bad, 1), "' is not one of '", alphabet, "'"));
    }
    if (!rows.empty() && row.size() != rows[0].size()) {
      return line.error(
          str("this row has ", std::ssize(row), " cells, and the first has ", std::ssize(rows[0])));
    }
    if (std::ssize(row) > max_size.x || std::ssize(rows) == max_size.y) {
      return line.error(str("a board is at most ", max_size.x, " wide and ", max_size.y, " high"));
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace arcade
