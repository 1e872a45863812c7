// Times each game's bot, and the verification of the rounds that it played.

#include <benchmark/benchmark.h>

#include "engine/headless/game.h"
#include "engine/match/playback.h"

namespace arcade {
namespace {

constexpr int rounds = 5;

std::unique_ptr<AnyMatch> bot_round(const Game& game, int seed) {
  auto match = game.rulebook.start(usual_setup(game.info(), 0, 7000 + seed));
  play_with_bot(game, *match);
  return match;
}

void time_bot(benchmark::State& state, const Game* game) {
  for (int seed = 0; state.KeepRunning(); ++seed) benchmark::DoNotOptimize(bot_round(*game, seed));
}

void time_verification(benchmark::State& state, const Game* game, std::vector<Bytes>* replays) {
  while (replays->size() < rounds) {
    replays->push_back(bot_round(*game, static_cast<int>(replays->size()))->replay());
  }
  int64_t ticks = 0;
  while (state.KeepRunningBatch(rounds)) {
    for (const Bytes& replay : *replays) ticks += (*replay_match(game->rulebook, replay))->ticks();
  }
  state.counters["ticks"] = {static_cast<double>(ticks), benchmark::Counter::kAvgIterations};
}

}  // namespace
}  // namespace arcade

int main(int argc, char** argv) {
  using namespace arcade;
  std::vector<std::vector<Bytes>> replays(all_games().size());
  for (size_t index = 0; const Game* game : all_games()) {
    const std::string_view id = game->info().id;
    benchmark::RegisterBenchmark(str(id, "/verify").c_str(), time_verification, game,
                                 &replays[index++]);
    benchmark::RegisterBenchmark(str(id, "/bot").c_str(), time_bot, game);
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
