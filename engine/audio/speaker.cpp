#include "engine/audio/speaker.h"

#include <algorithm>

#include "engine/host/host.h"

namespace arcade {

void Speaker::play(Sound sound, double now_ms, float pitch, float volume) {
  if (!on) return;
  auto known = std::ranges::find(known_, sound.data(), &Known::tones);
  if (known == known_.end()) {
    const std::vector<float> samples = synthesise(sound);
    known_.push_back({sound.data(), host::add_sound(samples.data(), samples.size(), sample_rate)});
    known = known_.end() - 1;
  } else if (now_ms - known->played_ms < 35) {
    return;  // Copies that start together only add up to a click.
  }
  known->played_ms = now_ms;
  host::play_sound(known->slot, volume, pitch);
}

void Speaker::vibrate(int milliseconds) const {
  if (on) host::vibrate(milliseconds);
}

}  // namespace arcade
