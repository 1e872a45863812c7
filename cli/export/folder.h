#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/headless/game.h"

namespace arcade::cli {

/// Files by their paths.
using Folder = std::map<std::string, std::string>;

/// The games with these ids, each once, or all of them.
Result<std::vector<const GameInfo*>> chosen_games(const std::vector<std::string>& ids);

size_t size_under(const Folder& folder, std::string_view prefix);

/// Writes into a folder that is new, empty or an earlier export. It removes what that export wrote
/// and this one does not, and leaves anything else.
Status write_folder(const std::string& path, const Folder& folder);

}  // namespace arcade::cli
