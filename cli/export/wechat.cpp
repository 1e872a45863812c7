#include <fmt/format.h>

#include "cli/export/export.h"
#include "cli/export/folder.h"
#include "server/site/assets.h"

namespace arcade::cli {
namespace {

constexpr size_t main_package_limit = size_t{4} << 20;
constexpr size_t whole_limit = size_t{30} << 20;

using Games = std::vector<const GameInfo*>;

Result<std::string> server_address(const ExportOptions& options) {
  std::string address = options.server;
  while (address.ends_with('/')) address.pop_back();
  if (address.empty() || address.starts_with("https://") ||
      (options.debug && address.starts_with("http://"))) {
    return address;
  }
  return Error{"invalid_server",
               "WeChat needs a --server that starts with https:// (or with --debug, http://)"};
}

/// hosts/wechat/settings.ts reads it.
std::string settings_script(const ExportOptions& options, std::string_view server,
                            const Games& games) {
  JsonWriter out;
  out.field("server", server).field("adUnit", options.ad_unit);
  out.field("freeRevive", !options.no_free_revive).field("debug", options.debug);
  out.key("games").open('[');
  for (const GameInfo* game : games) {
    out.open('{')
        .field("id", game->id)
        .field("en", game->title.en)
        .field("zh", game->title.zh)
        .close('}');
  }
  // High-performance mode on iOS needs strict code.
  return str("\"use strict\";\nGameGlobal.arcadeSettings = ", out.close(']').finish(), ";\n");
}

std::string game_json(const Games& games) {
  JsonWriter out;
  out.field("deviceOrientation", "portrait").field("showStatusBar", false);
  out.field("iOSHighPerformance", true).field("openDataContext", "friends");
  out.key("networkTimeout").open('{').field("request", 20'000).close('}');
  out.key("subpackages").open('[');
  for (const GameInfo* game : games) {
    out.open('{').field("name", game->id).field("root", str("games/", game->id, "/")).close('}');
  }
  return out.close(']').finish();
}

std::string project_json(const ExportOptions& options) {
  JsonWriter out;
  out.field("appid", options.app_id).field("projectname", "pocket-arcade");
  out.field("compileType", "game").field("libVersion", "3.8.8");
  // The scripts are compiled and minified already.
  out.key("setting").open('{').field("es6", false).field("minified", false);
  return out.field("urlCheck", !options.debug).close('}').finish();
}

void add_game(Folder& folder, const GameInfo& game) {
  const std::string root = str("games/", game.id, "/");
  folder[root + "game.js"] = "// A subpackage must have an entry, and this one holds only data.\n";
  for (const server::SiteFile& file : server::site_files()) {
    if (!file.path.starts_with(root)) continue;
    if (file.path == root + "thumbnail.png") {
      folder[str("lobby/files/", game.id, ".png")] = file.plain;
    } else if (file.path.ends_with(".wasm")) {
      folder[str(file.path, ".br")] = file.brotli;
    } else {
      folder[str(file.path)] = file.plain;
    }
  }
}

std::string size_line(std::string_view what, size_t size, size_t limit = 0) {
  const std::string line = fmt::format("{:<16}{:>8.1f} kB", what, static_cast<double>(size) / 1000);
  return limit == 0 ? line : fmt::format("{} of {} MiB", line, limit >> 20);
}

}  // namespace

Result<std::string> export_wechat(const ExportOptions& options) {
  const auto games = chosen_games(options.games);
  if (!games) return games.error();
  const auto server = server_address(options);
  if (!server) return server.error();

  using server::site_file;
  Folder folder{
      {"game.js",
       str(settings_script(options, *server, *games), site_file("wechat/game.js").plain)},
      {"game.json", game_json(*games)},
      {"project.config.json", project_json(options)},
      {"ui.png", str(site_file("ui.png").plain)},
      {"lobby/game.wasm.br", str(site_file("wechat/lobby.wasm").brotli)},
      {"friends/index.js", str(site_file("wechat/friends.js").plain)},
  };
  std::string report;
  for (const GameInfo* game : *games) {
    add_game(folder, *game);
    report += size_line(game->id, size_under(folder, str("games/", game->id, "/"))) + '\n';
  }
  const size_t whole = size_under(folder, "");
  const size_t main_package = whole - size_under(folder, "games/");
  report += str(size_line("main package", main_package, main_package_limit), "\n",
                size_line("in all", whole, whole_limit));
  if (main_package > main_package_limit || whole > whole_limit) {
    return Error{"package_too_large",
                 "the package is over WeChat's limits; name fewer games\n" + report};
  }
  if (const Status written = write_folder(options.out, folder); !written) return written.error();
  return report;
}

}  // namespace arcade::cli
