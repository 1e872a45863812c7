#pragma once

#include <array>

#include "engine/audio/synth.h"

// A tone is a wave, the pitch that it starts and ends at, its seconds, its volume and its delay.

namespace arcade::starter::sound {

constexpr std::array plop{Tone{Wave::sine, 260, 120, 0.12F, 0.5F},
                          Tone{Wave::noise, 3000, 900, 0.07F, 0.14F}};
constexpr std::array chime{Tone{Wave::bell, 523, 523, 0.3F, 0.3F},
                           Tone{Wave::bell, 784, 784, 0.4F, 0.25F, 0.07F}};
constexpr std::array splat{Tone{Wave::triangle, 700, 140, 0.5F, 0.3F},
                           Tone{Wave::noise, 900, 200, 0.25F, 0.35F, 0.5F}};

/// A music box's waltz.
constexpr Tune tune{.beats_per_minute = 104,
                    .melody =
                        "E5 - G5 - C6 - B5 - G5 - D5 - C5 - E5 - A5 - G5 - - - . . "
                        "F5 - A5 - F5 - E5 - G5 - C5 - D5 E5 F5 - B4 - C5 - - - . .",
                    .bass =
                        "C3 - G3 . G3 . G2 - G3 . G3 . A2 - E3 . E3 . C3 - G3 . G3 . "
                        "F2 - A3 . A3 . C3 - G3 . G3 . G2 - F3 . F3 . C3 - G3 . E3 .",
                    .drums = "k . h . h ."};

}  // namespace arcade::starter::sound
