#pragma once

#include <string>

#include "engine/core/result.h"

namespace arcade::cli {

/// Writes the starter game, renamed, into the new folder `id`, and gives the next steps to print.
Result<std::string> new_game(const std::string& id);

}  // namespace arcade::cli
