#include "engine/headless/game.h"

#include <algorithm>

namespace arcade {
namespace {

Result<bool> play_line(const Game& game, AnyMatch& match, const Line& move,
                       std::optional<int32_t> clock_ms) {
  if (move.words.size() == 1 && move.words[0] == "resign") return match.resign();
  if (!game.read_move) return move.error(str(game.info().id, " has no moves as text but 'resign'"));
  const auto input = game.read_move(move);
  if (!input) return input.error();
  return match.play_input(clock_ms && game.stamp ? game.stamp(*input, *clock_ms) : *input);
}

}  // namespace

Result<const Game*> find_game(std::string_view id) {
  std::string known;
  for (const Game* game : all_games()) {
    if (game->info().id == id) return game;
    known += str(known.empty() ? "" : ", ", game->info().id);
  }
  return Error{"unknown_game", str("there is no game '", id, "'; there are ", known)};
}

void play_with_bot(const Game& game, AnyMatch& match) {
  const AnyBot bot = game.make_bot(match.setup().seed);
  while (!match.over()) {
    const auto input = bot(match);
    const bool played = input && match.play_input(*input);
    if (game.rulebook.real_time) {
      match.advance();
    } else if (!played) {
      match.resign();
    }
  }
}

Result<bool> play_move(const Game& game, AnyMatch& match, const Line& move) {
  return play_line(game, match, move, std::nullopt);
}

Result<bool> referee_move(const Game& game, AnyMatch& match, const Line& move, int32_t clock_ms) {
  const auto tick = static_cast<int32_t>(int64_t{clock_ms} * ticks_per_second / 1000);
  match.advance(std::max(0, tick - match.ticks()));
  auto played = play_line(game, match, move, clock_ms);
  if (!played || !*played || !game.opponent || match.over()) return played;
  if (const auto answer = game.opponent(match)) {
    // A beat between the two moves, for whoever watches the replay.
    match.advance(1);
    match.play_input(*answer);
  }
  return true;
}

}  // namespace arcade
