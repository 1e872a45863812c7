#include "server/http/compress.h"

#include <zlib.h>

#include "server/base/strings.h"

namespace arcade::server {
namespace {

/// Anything shorter arrives in a connection's first burst of packets anyway.
constexpr size_t min_compressed_bytes = size_t{14} << 10;

std::string gzipped(std::string& text) {
  constexpr int gzip_window = 16 + MAX_WBITS;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, gzip_window, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string packed(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = text.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

bool accepts(const Request& request, std::string_view coding) {
  for (std::string_view codings = request.accept_encoding; !codings.empty();) {
    std::string_view weight = take_until(codings, ',');
    if (trimmed(take_until(weight, ';')) != coding) continue;
    return weight.empty() || weight.find_first_of("123456789") != std::string_view::npos;
  }
  return false;
}

void compress(Response& response, const Request& request) {
  const bool is_text =
      response.content_type == json_type || response.content_type.starts_with("text/");
  if (response.body.size() < min_compressed_bytes || !is_text || response.more) return;
  response.add_header("Vary", "Accept-Encoding");
  if (!accepts(request, "gzip")) return;
  response.body = gzipped(response.body);
  response.add_header("Content-Encoding", "gzip");
}

}  // namespace arcade::server
