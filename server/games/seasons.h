#pragma once

#include "engine/headless/game.h"
#include "server/api/call.h"

namespace arcade::server {

/// A mode of a game in this build.
struct GameMode {
  const Game& game;
  int32_t index;

  const GameInfo& info() const { return game.info(); }
  const Mode& mode() const { return info().modes[index]; }
};

/// These refuse what the build lacks.
const Game& game_named(std::string_view id);
GameMode mode_named(const Game& game, std::string_view name);
/// The mode at `{game}` and `{mode}`, which must be a ranked one.
GameMode ranked_mode(const Call& call);

/// A revision of a mode's rules with one choice of its settings. Each has boards of its own.
struct Season {
  int64_t id;
  int64_t number;
  int64_t revision;
  std::string settings;  ///< JSON.
  bool edited;
  int64_t started_at;
};

std::optional<Season> present_season(Db& db, const GameMode& mode);
/// The id of the season with this number, or of the present one.
int64_t season_id(Db& db, const GameMode& mode, std::optional<int64_t> number);
std::vector<int64_t> seasons_of(Db& db, std::string_view game);

/// In a write.
Season start_season(Db& db, const GameMode& mode, const Settings& settings, bool edited);

/// In a write, at start-up. Enters new games, and starts a season where the rules have changed.
void enter_games(Db& db);

/// A round with a season's settings. One that the season does not name has its usual value.
RoundSetup setup_of(const GameMode& mode, std::string_view settings, uint64_t seed = 0);

/// Adds a season's settings as the field `settings`.
void write_settings(JsonWriter& out, std::string_view settings);
void write_season(JsonWriter& out, const Season& season, std::optional<int64_t> ended_at);

Response list_seasons(Call& call);

}  // namespace arcade::server
