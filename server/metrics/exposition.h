#pragma once

#include <string>
#include <string_view>

namespace arcade::server {

/// Writes Prometheus's text format.
class Exposition {
 public:
  Exposition& metric(std::string_view name, std::string_view type, std::string_view help);
  /// Labels are our own names, which need no escapes. `ending` is such as `_count`.
  Exposition& sample(double value, std::string_view labels = {}, std::string_view ending = {});

  const std::string& text() const { return text_; }

 private:
  std::string name_;
  std::string text_;
};

}  // namespace arcade::server
