#pragma once

#include <array>

#include "engine/audio/synth.h"

namespace arcade::flappy::sound {

constexpr std::array flap{Tone{Wave::noise, 700, 2600, 0.09F, 0.16F},
                          Tone{Wave::sine, 420, 640, 0.08F, 0.22F}};
constexpr std::array chirp{Tone{Wave::sine, 1175, 1760, 0.06F, 0.25F},
                           Tone{Wave::bell, 1760, 1760, 0.25F, 0.25F, 0.06F}};
constexpr std::array level{Tone{Wave::bell, 587, 587, 0.2F, 0.22F, 0.1F},
                           Tone{Wave::bell, 740, 740, 0.2F, 0.22F, 0.18F},
                           Tone{Wave::bell, 880, 880, 0.4F, 0.22F, 0.26F}};
/// Hollow wood, then the fall.
constexpr std::array bonk{Tone{Wave::triangle, 420, 300, 0.1F, 0.55F},
                          Tone{Wave::noise, 2200, 500, 0.12F, 0.3F},
                          Tone{Wave::sine, 1300, 300, 0.5F, 0.2F, 0.15F}};
constexpr std::array thud{Tone{Wave::sine, 140, 55, 0.15F, 0.5F}};

/// A slow flute over the river.
constexpr Tune tune{
    .beats_per_minute = 96,
    .lead = Wave::sine,
    .melody =
        "A4 - B4 D5 E5 - F#5 - E5 D5 B4 - A4 - - . B4 - D5 E5 F#5 - A5 - F#5 E5 D5 F#5 E5 - - . "
        "A5 - B5 A5 F#5 - E5 - D5 E5 F#5 D5 B4 - - . A4 B4 D5 - F#5 - E5 - B4 - A4 B4 D5 - - .",
    .bass = "D3 - - A3 D3 - A3 - G2 - - D3 A2 - E3 - B2 - - F#3 D3 - A3 - G2 - - D3 A2 - - -",
    .drums = "k . . h . . h ."};

}  // namespace arcade::flappy::sound
