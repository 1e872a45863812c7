#include "server/metrics/exposition.h"

#include <fmt/core.h>

#include "engine/core/text.h"

namespace arcade::server {

Exposition& Exposition::metric(std::string_view name, std::string_view type,
                               std::string_view help) {
  name_ = name;
  text_ += str("# HELP ", name, " ", help, "\n# TYPE ", name, " ", type, "\n");
  return *this;
}

Exposition& Exposition::sample(double value, std::string_view labels, std::string_view ending) {
  text_ +=
      fmt::format("{}{}{} {}\n", name_, ending, labels.empty() ? "" : str("{", labels, "}"), value);
  return *this;
}

}  // namespace arcade::server
