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

void append_cell(std::string& line, std::string_view text) {
  line += '"';
  // Where the separator is a semicolon, a spreadsheet ignores these quotes and cuts the text up.
  bool at_start = true;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (at_start && starts_formula(text)) line += '\'';
    const char byte = text.front();
    if (byte == '"') line += byte;
    line += byte;
    at_start = byte == ';' || byte == '\n' || (at_start && (byte == ' ' || byte == '"'));
  }
  line += '"';
}

}  // namespace

std::string csv_line(std::initializer_list<std::string_view> cells) {
  std::string line;
  for (const std::string_view cell : cells) {
    if (!line.empty()) line += ',';
    append_cell(line, cell);
  }
  line += "\r\n";
  return line;
}

}  // namespace arcade::server
