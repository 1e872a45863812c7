#include "cli/export/folder.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "cli/commands/files.h"

namespace arcade::cli {

Result<std::vector<const GameInfo*>> chosen_games(const std::vector<std::string>& ids) {
  for (const std::string& id : ids) {
    if (const auto game = find_game(id); !game) return game.error();
  }
  std::vector<const GameInfo*> games;
  for (const Game* game : all_games()) {
    if (ids.empty() || std::ranges::count(ids, game->info().id) > 0) games.push_back(&game->info());
  }
  return games;
}

size_t size_under(const Folder& folder, std::string_view prefix) {
  size_t size = 0;
  for (const auto& [path, content] : folder) size += path.starts_with(prefix) ? content.size() : 0;
  return size;
}

Status write_folder(const std::string& path, const Folder& folder) {
  namespace fs = std::filesystem;
  const fs::path root(path);
  const fs::path manifest = root / ".arcade-export";
  if (fs::exists(root) && !fs::is_empty(root) && !fs::exists(manifest)) {
    return in_file(path, {"folder_in_use", "this folder is neither empty nor an earlier export"});
  }
  std::ifstream earlier(manifest);
  for (std::string name; std::getline(earlier, name);) {
    if (name.empty() || name[0] == '/' || name.find("..") != std::string::npos) continue;
    // The file, and then each folder that this leaves empty.
    std::error_code not_empty;
    for (fs::path part = name; !part.empty() && fs::remove(root / part, not_empty);) {
      part = part.parent_path();
    }
  }

  // The list goes first, so that an export that fails half way can be run again.
  std::string names;
  for (const auto& [name, content] : folder) names += name + '\n';
  fs::create_directories(root);
  if (const Status written = write_file(manifest, as_bytes(names)); !written) return written;
  for (const auto& [name, content] : folder) {
    fs::create_directories((root / name).parent_path());
    if (const Status written = write_file(root / name, as_bytes(content)); !written) return written;
  }
  return Ok{};
}

}  // namespace arcade::cli
