#pragma once

#include <memory>

#include "engine/match/replay.h"

namespace arcade {

class AnyMatch;

/// A game's rules with their types erased, so that the shell and the server are compiled once.
struct Rulebook {
  const GameInfo& info;
  bool real_time;
  int32_t input_width;
  std::unique_ptr<AnyMatch> (*start)(const RoundSetup&);
  const Phrase* (*conflict)(const RoundSetup&);

  /// Whether `start` may be given this setup.
  Status check(const RoundSetup& setup) const;
};

/// Hears each step of a match while that step's events can still be read.
class MatchListener {
 public:
  virtual void before_tick() = 0;
  virtual void stepped() = 0;

 protected:
  ~MatchListener() = default;
};

/// One round of some game. It owns the clock and the recording, on the client and the server.
class AnyMatch {
 public:
  AnyMatch(const Rulebook& rulebook, const RoundSetup& setup);
  AnyMatch(const AnyMatch&) = delete;
  AnyMatch& operator=(const AnyMatch&) = delete;
  virtual ~AnyMatch() = default;

  /// Returns false, having changed and recorded nothing, if the rules refuse the action.
  bool play_input(const Input& input);
  /// Lets time pass, until the round ends at the latest. In a turn-based game it only paces
  /// replays.
  void advance(int32_t ticks = 1);
  /// Ends the round with what was reached.
  bool resign();
  /// Takes back a loss, once, where the rules allow it. No ranking accepts what follows.
  bool revive();
  void note_pause();

  const Rulebook& rulebook() const { return rulebook_; }
  const RoundSetup& setup() const { return setup_; }
  const Mode& mode() const { return rulebook_.info.modes[setup_.mode]; }
  int32_t ticks() const { return ticks_; }
  int32_t actions() const { return actions_; }
  int32_t pauses() const { return pauses_; }
  bool revived() const { return revived_; }
  bool over() const { return outcome().over; }
  Outcome outcome() const;
  Bytes replay(int32_t played_ms = 0) const;

  /// Covers the whole state and both generators.
  virtual uint64_t hash() const = 0;
  virtual bool can_revive() const = 0;

  /// Also makes room for a long round, since a listener is a view and frames must not allocate.
  void listen(MatchListener* listener);

 private:
  virtual bool apply_rules(const Input& input) = 0;
  virtual void tick_rules() = 0;
  virtual void revive_rules() = 0;
  virtual Outcome rules_outcome() const = 0;
  virtual void reserve_events() = 0;

  bool at_limit() const;
  void record(Record::Kind kind, const Input& input = {});

  const Rulebook& rulebook_;
  RoundSetup setup_;
  ReplayWriter recording_;
  MatchListener* listener_ = nullptr;
  int32_t ticks_ = 0;
  int32_t actions_ = 0;
  int32_t pauses_ = 0;
  bool resigned_ = false;
  bool revived_ = false;
};

}  // namespace arcade
