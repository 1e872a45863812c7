#pragma once

#include <span>
#include <string_view>

namespace arcade::cli {

struct StarterFile {
  std::string_view path;
  std::string_view content;
};

/// The files of kit/starter. The build writes the definition.
std::span<const StarterFile> starter_files();

}  // namespace arcade::cli
