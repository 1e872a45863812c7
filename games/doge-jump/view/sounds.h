#pragma once

#include <array>

#include "engine/audio/synth.h"

namespace arcade::doge_jump::sound {

constexpr std::array jump{Tone{Wave::triangle, 280, 720, 0.16F, 0.4F}};
constexpr std::array land{Tone{Wave::sine, 150, 70, 0.08F, 0.35F},
                          Tone{Wave::noise, 900, 400, 0.05F, 0.1F}};
constexpr std::array coins{Tone{Wave::bell, 1047, 1047, 0.1F, 0.3F},
                           Tone{Wave::bell, 1568, 1568, 0.35F, 0.3F, 0.07F}};
constexpr std::array bark{Tone{Wave::saw, 520, 260, 0.09F, 0.22F},
                          Tone{Wave::saw, 600, 280, 0.12F, 0.22F, 0.14F},
                          Tone{Wave::noise, 5000, 1200, 0.4F, 0.12F, 0.3F}};
constexpr std::array crash{Tone{Wave::noise, 1400, 200, 0.25F, 0.45F},
                           Tone{Wave::sine, 130, 45, 0.25F, 0.5F},
                           Tone{Wave::triangle, 980, 420, 0.5F, 0.25F, 0.22F}};

/// A New Year's trot on five notes.
constexpr Tune tune{
    .beats_per_minute = 138,
    .lead = Wave::triangle,
    .melody =
        "G4 C5 C5 D5 E5 - G5 E5 D5 E5 D5 C5 A4 - . . G4 A4 C5 A4 C5 D5 E5 G5 E5 D5 C5 E5 D5 - . . "
        "E5 G5 A5 - A5 G5 E5 G5 C6 - A5 G5 E5 - . . D5 E5 G5 E5 D5 C5 A4 G4 A4 C5 D5 E5 C5 - . .",
    .bass = "C3 . G3 . C3 . G3 . A2 . E3 . A2 . E3 . F2 . C3 . C3 . G3 . G2 . D3 . G2 . G3 .",
    .drums = "k . s h k k s h"};

}  // namespace arcade::doge_jump::sound
