#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace arcade {

constexpr int sample_rate = 22'050;

enum class Wave : uint8_t {
  sine,
  triangle,
  square,
  saw,
  bell,   ///< A sine with a bright overtone that dies first.
  noise,  ///< Its frequency sets how bright it is.
};

/// One voice of a sound. It starts at once, glides between its pitches, and dies away.
struct Tone {
  Wave wave = Wave::sine;
  float from_hz = 440;
  float to_hz = 440;
  float seconds = 0.1F;
  float volume = 0.4F;
  float delay = 0;
};

/// Constant tones, such as `constexpr std::array pop{Tone{Wave::sine, 400, 900, 0.08F}};`.
using Sound = std::span<const Tone>;

/// Background music. Each part is a loop of eighth notes, one space apart: `C5`, `F#4` or `Bb3`
/// starts a note, `-` holds it and `.` rests. The melody sets the length; shorter parts repeat.
struct Tune {
  float beats_per_minute = 110;
  Wave lead = Wave::bell;
  std::string_view melody;
  std::string_view bass;
  std::string_view drums;  ///< `k` kick, `s` snare, `h` hi-hat.
};

/// Adds the tone to the samples, wrapping around their end so that a loop has no seam.
void mix(const Tone& tone, std::span<float> samples);
std::vector<float> synthesise(Sound sound);

struct Score {
  std::vector<Tone> tones;
  float seconds = 0;
};
Score read_tune(const Tune& tune);

}  // namespace arcade
