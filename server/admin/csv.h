#pragma once

#include <initializer_list>
#include <string>

namespace arcade::server {

/// Without it Excel reads UTF-8 as the local code page.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// One line of a CSV file. Text that a spreadsheet could take for a formula gets a leading `'`.
std::string csv_line(std::initializer_list<std::string_view> cells);

}  // namespace arcade::server
