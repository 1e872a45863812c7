#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace arcade {

/// A view of JSON text, small enough for a game module, for what our own server and storage wrote.
/// Whatever is missing, or is of another type, reads as empty.
class Json {
 public:
  Json() = default;
  explicit Json(std::string_view text);

  /// False for nothing, `null` and `false`.
  explicit operator bool() const;
  Json operator[](std::string_view key) const;
  int64_t integer(int64_t otherwise = 0) const;
  std::string text() const;
  /// The value as it was written.
  std::string_view source() const { return source_; }

  /// Walks an array's items.
  class Iterator {
   public:
    explicit Iterator(std::string_view rest) : rest_(rest) {}
    Json operator*() const { return Json(rest_); }
    void operator++();
    bool operator!=(std::nullptr_t) const { return !(**this).source_.empty(); }

   private:
    std::string_view rest_;
  };
  Iterator begin() const { return inside('['); }
  static std::nullptr_t end() { return nullptr; }

 private:
  Iterator inside(char bracket) const;

  std::string_view source_;
};

}  // namespace arcade
