#pragma once

#include <concepts>
#include <vector>

#include "engine/core/geometry.h"
#include "engine/core/rng.h"
#include "engine/match/game_info.h"

namespace arcade {

/// Two streams, so that two players on one seed meet the same course whatever they do.
struct Random {
  Rng course;  ///< Boards, obstacles, waves: drawn in an order that the player cannot change.
  Rng play;    ///< Whatever the player's own actions set off.

  static constexpr Random from(uint64_t seed) { return {{seed}, {Rng{~seed}.next()}}; }
};

/// What one action or tick did, for the view to animate. Rules never read it.
template <class Event>
class Events {
 public:
  void push(const Event& event) { events_.push_back(event); }
  void clear() { events_.clear(); }
  void reserve(size_t count) { events_.reserve(count); }
  auto begin() const { return events_.begin(); }
  auto end() const { return events_.end(); }

 private:
  std::vector<Event> events_;
};

/// A game's rules: plain state and a few functions.
///
/// `Action` is a struct of at most six integers or enums. They come from strangers, so `apply`
/// checks every one, and returns false for an illegal or idle action, changing and drawing nothing.
/// Neither `apply` nor `tick` is called once the outcome is over.
template <class R>
concept GameRules = requires(typename R::State& state, typename R::Action action, Random& random,
                             Events<typename R::Event>& events, const RoundSetup& setup) {
  { R::info } -> std::convertible_to<const GameInfo&>;
  { R::start(setup, random) } -> std::same_as<typename R::State>;
  { R::apply(state, action, random, events) } -> std::same_as<bool>;
  { R::outcome(state) } -> std::same_as<Outcome>;
};

/// Moves by itself, 60 times a second.
template <class R>
concept RealTime = requires(typename R::State& state, Random& random,
                            Events<typename R::Event>& events) { R::tick(state, random, events); };

/// Can be refereed: `observe` gives what the player may see, and `write_move` an action in the
/// game's text notation.
template <class R>
concept Observable = requires(const typename R::State& state, typename R::Action action) {
  { R::observe(state) } -> std::same_as<typename R::Seen>;
  { R::write_move(action) } -> std::same_as<std::string>;
};

/// Gives its secrets up at the end: `disclose` stands in for `observe` once the round is over,
/// which after a resignation the state cannot tell.
template <class R>
concept Disclosing = requires(const typename R::State& state) {
  { R::disclose(state) } -> std::same_as<typename R::Seen>;
};

/// Is timed by whoever referees: `stamp` writes their clock, in milliseconds, into an action.
template <class R>
concept Clocked = requires(typename R::Action& action) { R::stamp(action, int32_t{}); };

/// Can go on, unranked, after a loss. `revive` returns false if this ending allows none.
template <class R>
concept Revivable = requires(typename R::State& state) {
  { R::revive(state) } -> std::same_as<bool>;
};

/// Has settings that limit each other: `check` gives the reason to refuse them, or null.
template <class R>
concept Constrained = requires(const RoundSetup& setup) {
  { R::check(setup) } -> std::same_as<const Phrase*>;
};

}  // namespace arcade
