#include "engine/ui/jukebox.h"

#include "engine/host/host.h"

namespace arcade {

void Jukebox::set_playing(bool playing) {
  if (tune_.melody.empty() || std::exchange(playing_, playing) == playing) return;
  if (slot_ >= 0) {
    host::loop_sound(playing ? slot_ : -1);
  } else if (samples_.empty()) {
    score_ = read_tune(tune_);
    samples_.resize(static_cast<size_t>(score_.seconds * sample_rate));
    wake();
  }
}

bool Jukebox::update(float /*seconds*/) {
  for (float budget = 1.5F; budget > 0 && !score_.tones.empty(); score_.tones.pop_back()) {
    mix(score_.tones.back(), samples_);
    budget -= score_.tones.back().seconds;
  }
  if (!score_.tones.empty()) return true;
  slot_ = host::add_sound(samples_.data(), samples_.size(), sample_rate);
  samples_ = std::vector<float>();
  if (playing_) host::loop_sound(slot_);
  return false;
}

}  // namespace arcade
