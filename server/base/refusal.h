#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace arcade::server {

/// A request's answer when it is not a success. It is thrown, so that leaving a write half way
/// also takes back what the write had done.
struct Refusal {
  int status = 400;
  std::string_view code;  ///< Always a literal.
  std::string detail;
  int64_t retry_after_seconds = 0;
  std::optional<int64_t> next;  ///< In a refereed round, the move that the server waits for.
  std::string allow;            ///< With 405, the methods that the address does take.
};

template <class T>
T or_refuse(int status, Result<T> result) {
  if (!result) throw Refusal{status, result.error().code, result.error().detail};
  return std::move(*result);
}

}  // namespace arcade::server
