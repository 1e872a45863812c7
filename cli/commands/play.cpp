#include "cli/commands/play.h"

#include <algorithm>
#include <cmath>

#include "cli/commands/files.h"
#include "engine/headless/game.h"
#include "engine/match/playback.h"

namespace arcade::cli {
namespace {

Status apply_setting(const Mode& mode, std::string_view assignment, RoundSetup& setup) {
  const std::string_view name = assignment.substr(0, assignment.find('='));
  const auto setting = std::ranges::find(mode.settings, name, &Setting::name);
  if (setting == mode.settings.end()) {
    std::string known;
    for (const Setting& other : mode.settings) known += str(" ", other.name);
    return Error{"invalid_settings", str("the mode ", mode.name, " has no setting '", name,
                                         "'; it has", known.empty() ? " none" : known)};
  }
  const auto value = parse_integer(assignment.substr(std::min(name.size() + 1, assignment.size())));
  if (!value) return Error{"invalid_settings", str("expected ", name, "=<a whole number>")};
  setup.settings[static_cast<int>(setting - mode.settings.begin())] =
      static_cast<int32_t>(std::clamp<int64_t>(*value, INT32_MIN, INT32_MAX));
  return Ok{};
}

Result<RoundSetup> read_setup(const Game& game, const RoundOptions& options) {
  const auto mode = options.mode.empty() ? 0 : game.info().find_mode(options.mode);
  if (!mode) return mode.error();
  const auto seed = parse_unsigned(options.seed);
  if (!seed) return Error{"invalid_seed", "a seed is a whole number from 0 to 2^64 - 1"};
  RoundSetup setup = usual_setup(game.info(), *mode, *seed);
  for (const std::string& assignment : options.settings) {
    const Status set = apply_setting(game.info().modes[*mode], assignment, setup);
    if (!set) return set.error();
  }
  if (const Status valid = game.rulebook.check(setup); !valid) return valid.error();
  return setup;
}

Result<std::unique_ptr<AnyMatch>> start_match(const Game& game, const RoundOptions& options) {
  const auto setup = read_setup(game, options);
  if (!setup) return setup.error();
  if (options.position.empty()) return game.rulebook.start(*setup);
  if (!game.read_position) return Error{"no_notation", str(options.game, " has no positions")};
  const auto lines = read_text_file(options.position);
  if (!lines) return lines.error();
  auto match = game.read_position(*lines, *setup);
  if (!match) return in_file(options.position, match.error());
  return match;
}

/// Gives the number of moves that the rules ignored.
Result<int> play_moves(const Game& game, AnyMatch& match, const std::string& path) {
  const auto moves = read_text_file(path);
  if (!moves) return moves.error();
  int ignored = 0;
  for (const Line& move : *moves) {
    const auto played = play_move(game, match, move);
    if (!played) return in_file(path, played.error());
    if (!*played) ++ignored;
  }
  return ignored;
}

JsonWriter summarise(const AnyMatch& match) {
  std::string seed;
  std::string hash;
  append_unsigned(seed, match.setup().seed);
  append_unsigned(hash, match.hash());
  JsonWriter out;
  out.field("game", match.rulebook().info.id).field("mode", match.mode().name).field("seed", seed);
  out.field("score", match.outcome().score).field("over", match.over());
  out.field("ticks", match.ticks()).field("hash", hash);
  return out;
}

}  // namespace

Result<std::string> list_games() {
  std::string list;
  for (const Game* game : all_games()) {
    std::vector<std::string_view> modes;
    std::vector<std::string_view> ranked;
    for (const Mode& mode : game->info().modes) {
      modes.push_back(mode.name);
      if (mode.ranking != Ranking::none) ranked.push_back(mode.name);
    }
    JsonWriter out;
    out.field("id", game->info().id).field("revision", game->info().revision);
    list +=
        str(list.empty() ? "" : ",", out.field("modes", modes).field("ranked", ranked).finish());
  }
  return str("[", list, "]");
}

Result<std::string> play(const PlayOptions& options) {
  const auto game = find_game(options.round.game);
  if (!game) return game.error();
  const auto started = start_match(**game, options.round);
  if (!started) return started.error();
  AnyMatch& match = **started;

  const auto ignored = options.moves.empty() ? 0 : play_moves(**game, match, options.moves);
  if (!ignored) return ignored.error();
  if (options.bot) play_with_bot(**game, match);
  if (!options.record.empty()) {
    if (const Status saved = write_file(options.record, match.replay()); !saved) {
      return saved.error();
    }
  }

  JsonWriter out = summarise(match);
  out.field("ignored", *ignored);
  if ((*game)->report) (*game)->report(match, out);
  return out.finish();
}

Result<std::string> verify(const std::string& path) {
  const auto file = read_file(path, max_replay_bytes);
  if (!file) return file.error();
  const auto reader = ReplayReader::open(as_bytes(*file));
  if (!reader) return in_file(path, reader.error());
  const auto game = find_game(reader->header().game);
  if (!game) return in_file(path, game.error());
  const auto match = replay_match((*game)->rulebook, as_bytes(*file));
  if (!match) return in_file(path, match.error());
  return summarise(**match).finish();
}

Result<std::string> hint(const RoundOptions& options, double seconds) {
  const auto game = find_game(options.game);
  if (!game) return game.error();
  if (std::isnan(seconds)) return Error{"invalid_seconds", "--seconds is not a number"};
  if (!(*game)->hint) return Error{"no_hints", str(options.game, " has no hints")};
  const auto setup = read_setup(**game, options);
  if (!setup) return setup.error();
  const auto lines = read_text_file(options.position);
  if (!lines) return lines.error();
  const auto moves = (*game)->hint(*lines, *setup, seconds);
  if (!moves) return in_file(options.position, moves.error());
  return JsonWriter().field("moves", *moves).finish();
}

}  // namespace arcade::cli
