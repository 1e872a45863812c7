#include "server/admin/csv.h"

namespace arcade::server {
namespace {

bool starts_formula(std::string_view text) {
  // East Asian spreadsheets read the full-width signs as formulas too.
  for (const std::string_view sign : {"=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠"}) {
    if (text.starts_with(sign)) return true;
  }
  return false;
}

std::string csv_cell(std::string_view text) {
  std::string cell = "\"";
  // Where the separator is a semicolon, a spreadsheet ignores these quotes and cuts the text up.
  bool at_start = true;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (at_start && starts_formula(text)) cell += '\'';
    const char byte = text.front();
    cell.append(byte == '"' ? 2 : 1, byte);
    at_start = byte == ';' || byte == '\n' || (at_start && (byte == ' ' || byte == '"'));
  }
  return cell + '"';
}

}  // namespace

std::string csv_line(std::initializer_list<std::string_view> cells) {
  std::string line;
  for (const std::string_view cell : cells) line += (line.empty() ? "" : ",") + csv_cell(cell);
  return line + "\r\n";
}

}  // namespace arcade::server
