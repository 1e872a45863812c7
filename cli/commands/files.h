#pragma once

#include <string>
#include <vector>

#include "engine/core/text.h"
#include "engine/headless/lines.h"

namespace arcade::cli {

/// Refuses a file over `max_bytes` without reading the rest of it. `-` is standard input.
Result<std::string> read_file(const std::string& path, size_t max_bytes);
Status write_file(const std::string& path, ByteSpan bytes);

Result<std::vector<Line>> read_text_file(const std::string& path);

/// The error with the file's name before it.
Error in_file(const std::string& path, const Error& error);

}  // namespace arcade::cli
