#pragma once

#include <optional>

#include "engine/match/playback.h"
#include "engine/match/tick_clock.h"
#include "engine/shell/round.h"

namespace arcade {

/// A replay that plays, at any speed, from any place. Its length is counted in steps: the ticks of
/// a real-time game, and the actions of any other.
class WatchedRound : public Round {
 public:
  /// `whole` is the match at the end of `file`, which proves that it plays. The `skipped` first
  /// steps are never shown or counted.
  WatchedRound(Parent parent, Bytes file, const AnyMatch& whole, int32_t skipped);

  bool playing = true;
  float pace = 1;

  int32_t steps() const { return steps_; }
  int32_t step() const;
  bool finished() const { return playback_->finished(); }
  void seek(int32_t step);

  const AnyMatch* match() const override { return &playback_->match(); }
  bool watching() const override { return true; }
  int32_t clock_ms() const override;
  void listen(MatchListener* listener) override { playback_->match().listen(listener); }
  bool update(float seconds) override;

 private:
  void rewind();
  void play_to(int32_t step);

  const Rulebook& rulebook_;
  Bytes file_;
  int32_t skipped_;
  int32_t steps_;
  std::optional<Playback> playback_;
  TickClock ticks_;
  int32_t waited_ticks_ = 0;
};

}  // namespace arcade
