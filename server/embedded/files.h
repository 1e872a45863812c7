#pragma once

#include <span>
#include <string_view>

// The site that the WebAssembly build left. tools/embed.js writes the definitions.

namespace arcade::server {

struct SiteFile {
  std::string_view path;  ///< Such as `games/snake/art.png`.
  std::string_view plain;
  std::string_view brotli;  ///< These two are empty where they would save nothing.
  std::string_view gzip;
};

std::span<const SiteFile> site_files();
/// `/assets/<a hash of all the files>/`
std::string_view asset_root();

}  // namespace arcade::server
