#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <unordered_set>
#include <vector>

#include "engine/match/match.h"

namespace arcade {

/// A depth-first search of a one-button game for presses that keep a round going.
template <RealTime R>
struct Survival {
  int32_t ticks = 0;
  int32_t rest_ticks = 1;  ///< The least time from one press to the next.
  /// Whether to try pressing before waiting. It changes how soon a way is found, not whether.
  bool (*urge)(const typename R::State&) = nullptr;
  /// Of two states at one tick with the same situation, only the first is explored.
  uint64_t (*situation)(const typename R::State&) = nullptr;

  /// The ticks at which to press, or nothing if no way was found.
  std::optional<std::vector<int32_t>> find(const R::State& state, Random random) const;
  /// The round, played for `ticks` and not over, or null if no way was found.
  std::unique_ptr<Match<R>> play(const RoundSetup& setup) const;
};

template <RealTime R>
std::optional<std::vector<int32_t>> Survival<R>::find(const R::State& state, Random random) const {
  struct Step {
    R::State state;
    Random random;
    int32_t rest = 0;  ///< Ticks until the next press is allowed.
    bool pressed = false;
    int32_t tried = 0;
  };
  std::vector<Step> path{{state, random}};
  std::unordered_set<uint64_t> seen;
  Events<typename R::Event> events;

  while (!path.empty() && std::ssize(path) <= ticks) {
    Step& last = path.back();
    if (last.tried == 2) {
      path.pop_back();
      continue;
    }
    const bool press = urge(last.state) == (last.tried++ == 0);
    if (press && last.rest > 0) continue;
    Step next{last.state, last.random, std::max(0, (press ? rest_ticks : last.rest) - 1), press};
    events.clear();
    if (press && !R::apply(next.state, {}, next.random, events)) continue;
    R::tick(next.state, next.random, events);
    if (R::outcome(next.state).over) continue;
    if (seen.insert(hash_of(path.size(), next.rest, situation(next.state))).second) {
      path.push_back(next);
    }
  }
  if (path.empty()) return std::nullopt;

  std::vector<int32_t> presses;
  for (int32_t tick = 0; tick < ticks; ++tick) {
    if (path[tick + 1].pressed) presses.push_back(tick);
  }
  return presses;
}

template <RealTime R>
std::unique_ptr<Match<R>> Survival<R>::play(const RoundSetup& setup) const {
  Random random = Random::from(setup.seed);
  const auto opening = R::start(setup, random);
  const auto presses = find(opening, random);
  if (!presses) return nullptr;

  auto match = std::make_unique<Match<R>>(setup);
  for (const int32_t tick : *presses) {
    match->advance(tick - match->ticks());
    match->play({});
  }
  match->advance(ticks - match->ticks());
  return match;
}

}  // namespace arcade
