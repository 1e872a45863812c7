#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade::server {

/// A request's path and query, decoded.
struct Target {
  std::vector<std::string> segments;
  std::vector<std::pair<std::string, std::string>> query;
};

/// Takes what browsers send, which is more than RFC 3986 allows. Refuses what is not text.
Target read_target(std::string_view target);

}  // namespace arcade::server
