#pragma once

#include <memory>

#include "engine/core/pack.h"
#include "engine/match/any_match.h"
#include "engine/match/rules.h"

namespace arcade {

template <GameRules R>
class Match;

template <GameRules R>
constexpr Rulebook rulebook_of{
    .info = R::info,
    .real_time = RealTime<R>,
    .input_width = input_width<typename R::Action>,
    .start = [](const RoundSetup& setup) -> std::unique_ptr<AnyMatch> {
      return std::make_unique<Match<R>>(setup);
    },
    .conflict = []([[maybe_unused]] const RoundSetup& setup) -> const Phrase* {
      if constexpr (Constrained<R>) return R::check(setup);
      return nullptr;
    },
};

/// One round under the rules `R`.
template <GameRules R>
class Match final : public AnyMatch {
 public:
  using State = R::State;
  using Action = R::Action;

  explicit Match(const RoundSetup& setup = usual_setup(R::info))
      : AnyMatch(rulebook_of<R>, setup),
        random_(Random::from(setup.seed)),
        state_(R::start(setup, random_)) {}

  /// Starts from a given position, which the replay does not hold.
  explicit Match(const State& state, const RoundSetup& setup = usual_setup(R::info))
      : AnyMatch(rulebook_of<R>, setup), random_(Random::from(setup.seed)), state_(state) {}

  bool play(const Action& action) { return play_input(to_input(action)); }

  const State& state() const { return state_; }
  /// What the player may see, which once the round is over may be all.
  auto seen() const
    requires Observable<R>
  {
    if constexpr (Disclosing<R>) {
      if (over()) return R::disclose(state_);
    }
    return R::observe(state_);
  }
  /// Those of the latest action or tick.
  const Events<typename R::Event>& events() const { return events_; }

  uint64_t hash() const override { return hash_of(state_, random_); }

  bool can_revive() const override {
    if constexpr (Revivable<R>) {
      State trial = state_;
      return R::revive(trial);
    }
    return false;
  }

 private:
  bool apply_rules(const Input& input) override {
    events_.clear();
    const auto action = to_action<Action>(input);
    return action && R::apply(state_, *action, random_, events_);
  }
  void tick_rules() override {
    events_.clear();
    if constexpr (RealTime<R>) R::tick(state_, random_, events_);
  }
  void revive_rules() override {
    if constexpr (Revivable<R>) R::revive(state_);
  }
  Outcome rules_outcome() const override { return R::outcome(state_); }
  void reserve_events() override { events_.reserve(512); }

  Random random_;
  State state_;
  Events<typename R::Event> events_;
};

}  // namespace arcade
