#include "server/site/assets.h"

#include <algorithm>
#include <array>

#include "server/base/strings.h"
#include "server/http/compress.h"
#include "server/site/pages.h"

namespace arcade::server {

const SiteFile* find_site_file(std::string_view path) {
  const auto files = site_files();
  const auto file = std::ranges::find(files, path, &SiteFile::path);
  return file == files.end() ? nullptr : &*file;
}

const SiteFile& site_file(std::string_view path) {
  const SiteFile* file = find_site_file(path);
  if (!file) throw Refusal{404, "not_found", str("there is no file ", path)};
  return *file;
}

std::string_view content_type_of(std::string_view path) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 9> types{{
      {".css", "text/css; charset=utf-8"},
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", json_type},
      {".mp3", "audio/mpeg"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".wasm", "application/wasm"},
      {".webmanifest", "application/manifest+json"},
  }};
  for (const auto& [ending, type] : types) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

Response get_asset(Call& call) {
  std::string_view target = call.request.target;
  const std::string_view path = take_until(target, '?');
  // Another release's address must not be cached for ever with this release's file.
  if (!path.starts_with(asset_root())) {
    throw Refusal{404, "not_found", "this file is of another release; load the page again"};
  }
  const SiteFile& file = site_file(path.substr(asset_root().size()));

  Response response{.content_type = content_type_of(file.path),
                    .cache_control = "public, max-age=31536000, immutable"};
  response.add_header("Vary", "Accept-Encoding");
  response.add_header("Content-Security-Policy", page_policy);
  for (const auto& [coding, bytes] : {std::pair("br", file.brotli), std::pair("gzip", file.gzip)}) {
    if (bytes.empty() || !accepts(call.request, coding)) continue;
    response.add_header("Content-Encoding", coding);
    response.body = bytes;
    return response;
  }
  response.body = file.plain;
  return response;
}

}  // namespace arcade::server
