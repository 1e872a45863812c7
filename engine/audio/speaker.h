#pragma once

#include <vector>

#include "engine/audio/synth.h"

namespace arcade {

/// Plays sound effects, each synthesised the first time that it is heard.
class Speaker {
 public:
  bool on = true;

  /// `pitch` 2 is an octave up.
  void play(Sound sound, double now_ms, float pitch = 1, float volume = 1);
  /// Follows the sound switch.
  void vibrate(int milliseconds) const;

 private:
  struct Known {
    const Tone* tones;
    int slot;
    double played_ms;
  };
  std::vector<Known> known_;
};

}  // namespace arcade
