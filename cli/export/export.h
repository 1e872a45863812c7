#pragma once

#include <string>
#include <vector>

#include "engine/core/result.h"

namespace arcade::cli {

struct ExportOptions {
  std::vector<std::string> games;  ///< None for all.
  std::string out;

  std::string app_id = "touristappid";  ///< DevTools' name for having none.
  std::string server;
  std::string ad_unit;
  bool no_free_revive = false;
  bool debug = false;
};

/// Writes a site that plays with no server. Of the options it takes `games` and `out`.
Result<std::string> export_web(const ExportOptions& options);

/// Writes a project for WeChat DevTools, and gives its sizes to print.
Result<std::string> export_wechat(const ExportOptions& options);

}  // namespace arcade::cli
