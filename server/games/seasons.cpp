#include "server/games/seasons.h"

#include "server/base/clock.h"

namespace arcade::server {
namespace {

Season read_season(const Row& row) {
  return {row.number("id"),     row.number("number"), row.number("revision"),
          row.text("settings"), row.flag("edited"),   row.number("started_at")};
}

std::string settings_json(const Mode& mode, const Settings& settings) {
  JsonWriter out;
  for (int index = 0; const Setting& setting : mode.settings) {
    out.field(setting.name, settings[index++]);
  }
  return out.finish();
}

/// An operator's settings outlast a new revision for as long as its rules allow them.
void keep_season_current(Db& db, const GameMode& mode) {
  const auto season = present_season(db, mode);
  const bool keep =
      season && season->edited && mode.game.rulebook.check(setup_of(mode, season->settings));
  const Settings settings = setup_of(mode, keep ? season->settings : "").settings;
  if (!season || season->revision != mode.info().revision ||
      season->settings != settings_json(mode.mode(), settings)) {
    start_season(db, mode, settings, keep);
  }
}

}  // namespace

const Game& game_named(std::string_view id) { return *or_refuse(404, find_game(id)); }

GameMode mode_named(const Game& game, std::string_view name) {
  return {game, or_refuse(404, game.info().find_mode(name))};
}

GameMode ranked_mode(const Call& call) {
  const GameMode mode = mode_named(game_named(call.path("game")), call.path("mode"));
  if (mode.mode().ranking == Ranking::none) throw Refusal{404, "no_board", "it is not ranked"};
  return mode;
}

std::optional<Season> present_season(Db& db, const GameMode& mode) {
  const auto row =
      db.row("SELECT * FROM seasons WHERE game = $1 AND mode = $2 ORDER BY number DESC LIMIT 1",
             {mode.info().id, mode.mode().name});
  return row ? std::optional(read_season(*row)) : std::nullopt;
}

int64_t season_id(Db& db, const GameMode& mode, std::optional<int64_t> number) {
  const auto row = db.row(
      "SELECT id, number FROM seasons WHERE game = $1 AND mode = $2 AND number <= $3"
      " ORDER BY number DESC LIMIT 1",
      {mode.info().id, mode.mode().name, number.value_or(INT64_MAX)});
  if (!row || (number && row->number("number") != *number)) {
    throw Refusal{404, "unknown_season", "there is no such season"};
  }
  return row->number("id");
}

std::vector<int64_t> seasons_of(Db& db, std::string_view game) {
  std::vector<int64_t> ids;
  for (const Row& row : db.rows("SELECT id FROM seasons WHERE game = $1", {game})) {
    ids.push_back(row.number("id"));
  }
  return ids;
}

Season start_season(Db& db, const GameMode& mode, const Settings& settings, bool edited) {
  const auto last = present_season(db, mode);
  return read_season(
      *db.row("INSERT INTO seasons (game, mode, number, revision, settings, edited, started_at)"
              " VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *",
              {mode.info().id, mode.mode().name, last ? last->number + 1 : 1, mode.info().revision,
               settings_json(mode.mode(), settings), edited, now_ms()}));
}

void enter_games(Db& db) {
  for (const Game* game : all_games()) {
    db.run(
        "INSERT INTO games (id, position) VALUES ($1, (SELECT count(*) FROM games))"
        " ON CONFLICT DO NOTHING",
        {game->info().id});
    for (int32_t index = 0; index < std::ssize(game->info().modes); ++index) {
      const GameMode mode{*game, index};
      if (mode.mode().ranking != Ranking::none) keep_season_current(db, mode);
    }
  }
}

RoundSetup setup_of(const GameMode& mode, std::string_view settings, uint64_t seed) {
  RoundSetup setup = usual_setup(mode.info(), mode.index, seed);
  if (mode.mode().settings.empty()) return setup;
  const Fields chosen = Fields::parse(settings);
  for (int index = 0; const Setting& setting : mode.mode().settings) {
    if (chosen.has(setting.name)) setup.settings[index] = chosen.number(setting.name);
    ++index;
  }
  return setup;
}

void write_settings(JsonWriter& out, std::string_view settings) {
  const Fields chosen = Fields::parse(settings);
  out.key("settings").open('{');
  for (const std::string& name : chosen.names()) out.field(name, chosen.number(name));
  out.close('}');
}

void write_season(JsonWriter& out, const Season& season, std::optional<int64_t> ended_at) {
  out.field("number", season.number).field("revision", season.revision);
  write_settings(out, season.settings);
  out.field("started_at", season.started_at);
  write_optional(out, "ended_at", ended_at);
}

Response list_seasons(Call& call) {
  const GameMode mode = ranked_mode(call);
  JsonWriter out;
  out.key("seasons").open('[');
  std::optional<int64_t> ended_at;
  for (const Row& row :
       call.db.rows("SELECT * FROM seasons WHERE game = $1 AND mode = $2 ORDER BY number DESC",
                    {mode.info().id, mode.mode().name})) {
    write_season(out.open('{'), read_season(row), ended_at);
    out.close('}');
    ended_at = row.number("started_at");
  }
  return json_response(out.close(']'));
}

}  // namespace arcade::server
