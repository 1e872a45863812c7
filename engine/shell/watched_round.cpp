#include "engine/shell/watched_round.h"

namespace arcade {

WatchedRound::WatchedRound(Parent parent, Bytes file, const AnyMatch& whole, int32_t skipped)
    : Round(parent, {whole.setup()}),
      rulebook_(whole.rulebook()),
      file_(std::move(file)),
      skipped_(skipped),
      steps_((rulebook_.real_time ? whole.ticks() : whole.actions()) - skipped) {
  rewind();
  wake();
}

void WatchedRound::rewind() {
  playback_.emplace(std::move(*Playback::open(rulebook_, file_)));
  if (skipped_ > 0) play_to(0);
}

int32_t WatchedRound::step() const {
  return (rulebook_.real_time ? match()->ticks() : match()->actions()) - skipped_;
}

int32_t WatchedRound::clock_ms() const {
  return static_cast<int32_t>(ticks_to_ms(match()->ticks() + waited_ticks_));
}

void WatchedRound::play_to(int32_t step) {
  waited_ticks_ = 0;
  step = step >= steps_ ? INT32_MAX : skipped_ + step;
  const Status played =
      rulebook_.real_time ? playback_->run_to(step) : playback_->run_to(INT32_MAX, step);
  expect(static_cast<bool>(played));
}

void WatchedRound::seek(int32_t step) {
  if (step < this->step()) rewind();
  listen(nullptr);
  play_to(step);
  wake();
  on_jump();
}

bool WatchedRound::update(float seconds) {
  if (!playing || finished()) return false;
  const int due = ticks_.pass(seconds * 1000.0, pace);
  if (rulebook_.real_time) {
    play_to(step() + due);
    blend_ = finished() ? 1 : ticks_.blend();
  } else {
    // Long thought is cut short, and a bot's round, which takes no time, is spread out.
    const int32_t gap = playback_->end().tick == 0 ? 24 : playback_->next_tick() - match()->ticks();
    waited_ticks_ += due;
    if (waited_ticks_ >= std::min(gap, 75)) play_to(step() + 1);
  }
  if (over()) on_end();
  return true;
}

}  // namespace arcade
