#include <fmt/format.h>

#include "cli/export/export.h"
#include "cli/export/folder.h"
#include "server/base/strings.h"
#include "server/games/catalogue.h"
#include "server/site/assets.h"

namespace arcade::cli {
namespace {

/// What portal/export/main.tsx reads, as it may stand inside a `<script>`.
std::string catalogue_json(const std::vector<const GameInfo*>& games) {
  JsonWriter out;
  out.key("games").open('[');
  for (const GameInfo* game : games) {
    server::write_game_info(out.open('{'), *game);
    out.key("modes").open('[');
    for (const Mode& mode : game->modes) {
      server::write_mode_info(out.open('{'), mode);
      out.close('}');
    }
    out.close(']').close('}');
  }
  return server::replaced(out.close(']').finish(), "<", "\\u003c");
}

}  // namespace

Result<std::string> export_web(const ExportOptions& options) {
  const auto games = chosen_games(options.games);
  if (!games) return games.error();

  // Relative, so that the site plays from any folder. It is named by its content, so that no cache
  // mixes the files of two exports.
  const std::string assets(server::asset_root().substr(1));
  const std::string page =
      server::replaced(str(server::site_file("portal/export.html").plain), "{{assets}}", assets);
  Folder folder{{"index.html", server::replaced(page, "{{catalogue}}", catalogue_json(*games))}};
  for (const char* path : {"player.js", "ui.png", "portal/export.js", "portal/export.css",
                           "portal/logo.svg", "portal/skyline.svg"}) {
    folder[assets + path] = server::site_file(path).plain;
  }
  for (const GameInfo* game : *games) {
    const std::string root = str("games/", game->id, "/");
    for (const server::SiteFile& file : server::site_files()) {
      if (file.path.starts_with(root) && file.path != root + "thumbnail.png") {
        folder[str(assets, file.path)] = file.plain;
      }
    }
  }
  if (const Status written = write_folder(options.out, folder); !written) return written.error();
  return fmt::format("{} holds {} files, {} kB in all. Put it on any file host.", options.out,
                     folder.size(), size_under(folder, "") / 1000);
}

}  // namespace arcade::cli
