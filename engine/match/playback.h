#pragma once

#include <memory>

#include "engine/match/any_match.h"

namespace arcade {

/// Plays a replay through the rules. Verifying, resuming, undoing and watching all go through it.
class Playback {
 public:
  /// Refuses another game's or revision's replay. `file` must outlive the playback.
  static Result<Playback> open(const Rulebook& rulebook, ByteSpan file);

  /// Plays every record up to and including `tick`, and stops early after `actions` actions.
  Status run_to(int32_t tick, int32_t actions = INT32_MAX);
  Status run() { return run_to(INT32_MAX); }

  bool finished() const { return finished_; }
  /// When the next record is due.
  int32_t next_tick() const { return next_.tick; }
  /// The replay's last record: its length in ticks, known before any of them is played.
  const Record& end() const { return end_; }
  AnyMatch& match() const { return *match_; }
  /// The match has recorded all that was played, so a player can go on from here.
  std::unique_ptr<AnyMatch> release() { return std::move(match_); }

 private:
  explicit Playback(ReplayReader reader) : reader_(std::move(reader)) {}
  bool perform(const Record& record);

  ReplayReader reader_;
  std::unique_ptr<AnyMatch> match_;
  Record next_;
  Record end_;
  bool finished_ = false;
};

/// The match at the end of a replay, which need not be the end of the round.
Result<std::unique_ptr<AnyMatch>> replay_match(const Rulebook& rulebook, ByteSpan file);

}  // namespace arcade
