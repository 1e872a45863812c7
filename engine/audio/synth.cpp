#include "engine/audio/synth.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/rng.h"
#include "engine/render/plane.h"

namespace arcade {
namespace {

/// `phase` runs from 0 to 1 in each cycle; `left` from 1 to 0 over the tone.
float oscillate(Wave wave, float phase, float left) {
  const float triangle = (4 * std::abs(phase - 0.5F)) - 1;
  switch (wave) {
    case Wave::triangle: return triangle;
    // Sloped edges, since true ones alias harshly at this sample rate.
    case Wave::square: return 0.6F * std::clamp(triangle * 6, -1.F, 1.F);
    case Wave::saw: return 0.7F * (phase < 0.9F ? (phase / 0.45F) - 1 : 19 - (20 * phase));
    case Wave::bell:
      return (0.8F * sine(2 * pi * phase)) + (0.3F * left * left * sine(8 * pi * phase));
    default: return sine(2 * pi * phase);
  }
}

float pitch_of(std::string_view note) {
  constexpr std::array<int8_t, 7> above_c{9, 11, 0, 2, 4, 5, 7};
  const int accidental = int{note[1] == '#'} - int{note[1] == 'b'};
  int semitones = (12 * (note.back() - '0')) + above_c[note[0] - 'A'] + accidental;
  float hz = 16.3516F;  // C0
  while (semitones-- > 0) hz *= 1.0594631F;
  return hz;
}

Tone drum(char name) {
  if (name == 'k') return {Wave::sine, 150, 45, 0.14F, 0.3F};
  if (name == 's') return {Wave::noise, 4500, 2000, 0.12F, 0.11F};
  return {Wave::noise, 10'000, 9000, 0.04F, 0.05F};
}

int count_steps(std::string_view part) {
  return 1 + static_cast<int>(std::ranges::count(part, ' '));
}

void add_part(Score& score, std::string_view part, int steps, Tone voice) {
  const float step_seconds = score.seconds / static_cast<float>(steps);
  std::string_view rest;
  for (int step = 0; step < steps && !part.empty(); ++step) {
    if (rest.empty()) rest = part;
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    if (word == "-" && !score.tones.empty()) {
      score.tones.back().seconds += step_seconds;
    } else if (word.size() >= 2 || (word.size() == 1 && word[0] >= 'a')) {
      Tone tone = voice;
      if (word.size() == 1) {
        tone = drum(word[0]);
      } else {
        tone.from_hz = tone.to_hz = pitch_of(word);
        tone.seconds = step_seconds * 1.6F;
      }
      tone.delay = step_seconds * static_cast<float>(step);
      score.tones.push_back(tone);
    }
  }
}

}  // namespace

void mix(const Tone& tone, std::span<float> samples) {
  constexpr float attack_samples = 0.004F * sample_rate;
  const auto count = static_cast<int>(tone.seconds * sample_rate);
  auto at = static_cast<size_t>(tone.delay * sample_rate);
  Rng hiss;
  float held = 0;
  float phase = 0.25F;
  const float share = 1 / static_cast<float>(count);
  for (int i = 0; i < count; ++i, ++at) {
    const float done = static_cast<float>(i) * share;
    phase += lerp(tone.from_hz, tone.to_hz, done) * (1.F / sample_rate);
    if (phase >= 1) {
      phase -= __builtin_floorf(phase);
      held = hiss.real(-1, 1);
    }
    const float left = 1 - done;
    const float level = std::min(static_cast<float>(i) * (1 / attack_samples), left * left);
    if (at >= samples.size()) at %= samples.size();
    samples[at] +=
        tone.volume * level * (tone.wave == Wave::noise ? held : oscillate(tone.wave, phase, left));
  }
}

std::vector<float> synthesise(Sound sound) {
  float seconds = 0;
  for (const Tone& tone : sound) seconds = std::max(seconds, tone.delay + tone.seconds);
  std::vector<float> samples(static_cast<size_t>(seconds * sample_rate) + 1);
  for (const Tone& tone : sound) mix(tone, samples);
  return samples;
}

Score read_tune(const Tune& tune) {
  const int steps = count_steps(tune.melody);
  Score score{.seconds = static_cast<float>(steps) * 30 / tune.beats_per_minute};
  add_part(score, tune.melody, steps, {.wave = tune.lead, .volume = 0.13F});
  add_part(score, tune.bass, steps, {.wave = Wave::triangle, .volume = 0.16F});
  add_part(score, tune.drums, steps, {});
  return score;
}

}  // namespace arcade
