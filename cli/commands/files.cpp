#include "cli/commands/files.h"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>

namespace arcade::cli {
namespace {

Error system_error(const std::string& path) {
  return in_file(path, {"file_error", std::strerror(errno)});
}

}  // namespace

Result<std::string> read_file(const std::string& path, size_t max_bytes) {
  // Not /dev/stdin, which cannot be opened when it is a socket, as under Node.
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& in = path == "-" ? std::cin : file;
  std::string content;
  for (std::array<char, 1 << 16> chunk{}; in && content.size() <= max_bytes;) {
    in.read(chunk.data(), chunk.size());
    content.append(chunk.data(), in.gcount());
  }
  if (content.size() > max_bytes) {
    const auto mebibytes = static_cast<int64_t>(max_bytes >> 20);
    return in_file(path, {"file_too_large", str("the file is over ", mebibytes, " MiB")});
  }
  if (!in.eof()) return system_error(path);
  return content;
}

Status write_file(const std::string& path, ByteSpan bytes) {
  std::ofstream out(path, std::ios::binary);
  out << as_text(bytes) << std::flush;
  if (!out) return system_error(path);
  return Ok{};
}

Result<std::vector<Line>> read_text_file(const std::string& path) {
  const auto text = read_file(path, max_text_bytes);
  if (!text) return text.error();
  auto lines = read_lines(*text);
  if (!lines) return in_file(path, lines.error());
  return lines;
}

Error in_file(const std::string& path, const Error& error) {
  return {error.code, str(path, ": ", error.detail)};
}

}  // namespace arcade::cli
