#include "server/site/play.h"

#include "server/base/secrets.h"
#include "server/base/strings.h"
#include "server/games/catalogue.h"
#include "server/games/seasons.h"
#include "server/runs/history.h"
#include "server/site/assets.h"
#include "server/site/pages.h"

namespace arcade::server {
namespace {

/// Old script gets no origin, so no cookie and no storage, and no network.
constexpr std::string_view stored_policy =
    "sandbox allow-scripts; default-src 'none'; script-src data: 'wasm-unsafe-eval'; "
    "img-src data: blob:; connect-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'";

std::string fill_page(const GameInfo& info, std::string_view head, std::string_view player,
                      JsonWriter& launch) {
  launch.field("game", info.id).field("assets", asset_root());
  std::string page(site_file("play.html").plain);
  page = replaced(page, "{{title}}", html_text(str(info.title.en, " · ", info.title.zh)));
  page = replaced(page, "{{head}}", head);
  page = replaced(page, "{{player}}", player);
  // Last, since it alone holds a player's words.
  return replaced(page, "{{launch}}", replaced(launch.finish(), "<", "\\u003c"));
}

/// All that the first frame needs starts with the page, rather than after its script.
std::string preloads(const GameInfo& info) {
  const std::string folder = str(asset_root(), "games/", info.id, "/");
  const auto preload = [](const std::string& url, std::string_view as) {
    return str(R"(<link rel="preload" href=")", url, R"(" as=)", as, ">");
  };
  return str(preload(folder + "game.wasm", R"("fetch" crossorigin)"),
             preload(str(asset_root(), "ui.png"), R"("image")"),
             preload(folder + "art.png", R"("image")"), R"(<link rel="icon" href=")", folder,
             R"(cover.png">)");
}

Response online_page(Call& call, const GameInfo& info, JsonWriter& launch) {
  launch.field("api", "/api/v1");
  if (call.query_choice("language", {"en", "zh"}))
    launch.field("language", *call.query("language"));
  return html_response(fill_page(info, preloads(info), str(asset_root(), "player.js"), launch));
}

void write_challenge(JsonWriter& launch, Call& call, const GameInfo& info, std::string_view id) {
  const Row run = visible_run(call, parse_integer(id).value_or(-1));
  if (run.text("game") != info.id) throw unknown_run();
  if (run.number("revision") != info.revision) {
    throw Refusal{409, "stale_revision", "the game's rules have changed since this challenge"};
  }
  launch.field("mode", run.text("mode")).field("seed", write_seed(run.number("seed")));
  write_settings(launch, run.text("settings"));
  if (!run.flag("counts")) return;
  launch.key("challenge").open('{').field("name", run.text("name"));
  launch.field("score", run.number("score")).close('}');
}

std::string data_url(const SiteFile& file) {
  std::string_view type = content_type_of(file.path);
  return str("data:", take_until(type, ';'), ";base64,", to_base64(file.plain));
}

std::string self_contained_page(const GameInfo& info) {
  JsonWriter launch;
  launch.key("files").open('{');
  for (const SiteFile& file : site_files()) {
    if (file.path == "ui.png" || file.path.starts_with(str("games/", info.id, "/"))) {
      launch.field(file.path, data_url(file));
    }
  }
  return fill_page(info, "", data_url(site_file("player.js")), launch.close('}'));
}

}  // namespace

Response play_page(Call& call) {
  const Game& game = game_named(call.path("game"));
  require_listed(call.db, game);
  JsonWriter launch;
  if (const auto run = call.query("challenge")) {
    write_challenge(launch, call, game.info(), *run);
    return online_page(call, game.info(), launch);
  }
  if (const auto mode = call.query("mode"))
    launch.field("mode", mode_named(game, *mode).mode().name);
  if (const auto text = call.query("seed")) {
    const auto seed = parse_unsigned(*text);
    if (!seed) throw invalid_field("seed", "must be a whole number from 0 to 2^64 - 1");
    launch.field("seed", write_seed(*seed));
  }
  return online_page(call, game.info(), launch);
}

Response watch_page(Call& call) {
  const Row run = visible_run(call, call.id());
  const GameInfo& info = game_named(run.text("game")).info();
  JsonWriter launch;
  launch.field("watch", str(call.id()));
  if (run.number("revision") != info.revision) {
    launch.field("storedPlayer", str("/players/", info.id, "/", run.number("revision")));
  }
  return online_page(call, info, launch);
}

void store_players(Db& db) {
  // A build of the native half alone has no player to keep.
  if (!find_site_file("play.html")) return;
  for (const Game* game : all_games()) {
    const GameInfo& info = game->info();
    if (db.row("SELECT site FROM stored_players WHERE game = $1 AND revision = $2 AND site = $3",
               {info.id, info.revision, asset_root()})) {
      continue;
    }
    db.run(
        "INSERT INTO stored_players VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (game, revision) DO UPDATE SET site = $3, page = $4",
        {info.id, info.revision, asset_root(), self_contained_page(info)});
  }
}

Response stored_player(Call& call) {
  const auto row = call.db.row("SELECT page FROM stored_players WHERE game = $1 AND revision = $2",
                               {call.path("game"), call.id()});
  if (!row) throw Refusal{404, "not_found", "this revision of the game was never served here"};
  return html_response(row->text("page"), stored_policy);
}

}  // namespace arcade::server
