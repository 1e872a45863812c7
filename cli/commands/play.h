#pragma once

#include <string>
#include <vector>

#include "engine/core/result.h"

// The commands that play games without a screen. Each gives the JSON to print.

namespace arcade::cli {

struct RoundOptions {
  std::string game;
  std::string mode;  ///< Empty for the default.
  std::string seed = "0";
  std::vector<std::string> settings;  ///< Each `name=value`.
  std::string position;
};

struct PlayOptions {
  RoundOptions round;
  std::string moves;
  std::string record;
  bool bot = false;
};

Result<std::string> list_games();
Result<std::string> play(const PlayOptions& options);
Result<std::string> verify(const std::string& path);
Result<std::string> hint(const RoundOptions& options, double seconds);

}  // namespace arcade::cli
