#include "engine/match/any_match.h"

namespace arcade {

Status Rulebook::check(const RoundSetup& setup) const {
  const auto settings = info.modes[setup.mode].settings;
  if (setup.settings.size() != static_cast<int>(settings.size())) {
    return Error{"invalid_settings", "these are not the settings of this mode"};
  }
  for (int index = 0; const Setting& setting : settings) {
    const int32_t value = setup.settings[index++];
    if (value < setting.min || value > setting.max) {
      return Error{"invalid_settings",
                   str(setting.name, " must be from ", setting.min, " to ", setting.max)};
    }
  }
  if (const Phrase* why = conflict(setup)) return Error{"invalid_settings", why->en};
  return Ok{};
}

AnyMatch::AnyMatch(const Rulebook& rulebook, const RoundSetup& setup)
    : rulebook_(rulebook),
      setup_(setup),
      recording_({.game = std::string(rulebook.info.id),
                  .mode = std::string(mode().name),
                  .revision = rulebook.info.revision,
                  .seed = setup.seed,
                  .settings = setup.settings,
                  .input_width = rulebook.input_width}) {}

bool AnyMatch::play_input(const Input& input) {
  if (over() || !apply_rules(input)) return false;
  ++actions_;
  record(Record::Kind::action, input);
  if (listener_) listener_->stepped();
  return true;
}

void AnyMatch::advance(int32_t ticks) {
  if (!rulebook_.real_time) {
    if (!over()) ticks_ += ticks;
    return;
  }
  for (; ticks > 0 && !over(); --ticks) {
    if (listener_) {
      listener_->before_tick();
      if (over()) return;  // The listener may have played.
    }
    tick_rules();
    ++ticks_;
    if (listener_) listener_->stepped();
  }
}

bool AnyMatch::resign() {
  if (over()) return false;
  resigned_ = true;
  record(Record::Kind::resign);
  return true;
}

bool AnyMatch::revive() {
  if (revived_ || resigned_ || at_limit() || !over() || !can_revive()) return false;
  revive_rules();
  revived_ = true;
  record(Record::Kind::revive);
  return true;
}

void AnyMatch::note_pause() {
  if (over()) return;
  ++pauses_;
  record(Record::Kind::pause);
}

Outcome AnyMatch::outcome() const {
  Outcome outcome = rules_outcome();
  if (!outcome.over && (resigned_ || at_limit())) {
    outcome.over = true;
    // Where less is better, giving up early would otherwise win.
    if (mode().best == Best::lowest) outcome.counts = false;
  }
  return outcome;
}

Bytes AnyMatch::replay(int32_t played_ms) const {
  return recording_.file({.tick = ticks_, .played_ms = played_ms});
}

void AnyMatch::listen(MatchListener* listener) {
  listener_ = listener;
  recording_.reserve(max_replay_bytes / 4);
  reserve_events();
}

/// A round ends while its replay is still one that a server accepts.
bool AnyMatch::at_limit() const {
  constexpr size_t closing_bytes = 128;
  return (rulebook_.real_time && ticks_ >= rulebook_.info.max_ticks) ||
         actions_ >= max_replay_actions || recording_.size() >= max_replay_bytes - closing_bytes;
}

void AnyMatch::record(Record::Kind kind, const Input& input) {
  recording_.write({.kind = kind, .tick = ticks_, .input = input});
}

}  // namespace arcade
