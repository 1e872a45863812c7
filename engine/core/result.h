#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/log.h"

namespace arcade {

/// Why input was refused: a stable code for programs, and a detail for people.
struct Error {
  std::string_view code;  ///< Always a literal.
  std::string detail;
};

/// A value, or the reason that there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() {
    expect(value_.has_value());
    return *value_;
  }
  const T& operator*() const {
    expect(value_.has_value());
    return *value_;
  }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return error_; }

 private:
  std::optional<T> value_;
  Error error_;
};

struct Ok {};
using Status = Result<Ok>;

}  // namespace arcade
