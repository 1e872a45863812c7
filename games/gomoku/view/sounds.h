#pragma once

#include <array>

#include "engine/audio/synth.h"

namespace arcade::gomoku::sounds {

inline constexpr std::array clack{Tone{Wave::noise, 6000, 2500, 0.025F, 0.4F},
                                  Tone{Wave::sine, 1150, 900, 0.05F, 0.35F},
                                  Tone{Wave::sine, 260, 190, 0.12F, 0.4F}};
inline constexpr std::array aim{Tone{Wave::sine, 880, 990, 0.03F, 0.12F}};
inline constexpr std::array refuse{Tone{Wave::triangle, 220, 200, 0.07F, 0.3F},
                                   Tone{Wave::triangle, 175, 150, 0.12F, 0.3F, 0.09F}};
inline constexpr std::array threat{Tone{Wave::bell, 587, 587, 0.25F, 0.18F, 0.08F},
                                   Tone{Wave::bell, 880, 880, 0.45F, 0.2F, 0.17F}};
/// One for each stone of the winning row, up or down a pentatonic scale.
inline constexpr std::array pluck{Tone{Wave::bell, 587, 587, 0.6F, 0.3F},
                                  Tone{Wave::triangle, 293.5F, 293.5F, 0.3F, 0.15F}};
inline constexpr std::array scale{1.F, 1.125F, 1.25F, 1.5F, 2.F};
inline constexpr std::array gong{Tone{Wave::bell, 147, 143, 1.6F, 0.4F},
                                 Tone{Wave::sine, 221, 216, 1.3F, 0.2F},
                                 Tone{Wave::noise, 900, 200, 0.4F, 0.08F}};

inline constexpr Tune tune{
    .beats_per_minute = 72,
    .lead = Wave::bell,
    .melody =
        "F#5 - A5 B5 A5 - - . F#5 E5 D5 E5 F#5 - - . B4 - D5 E5 F#5 - A5 F#5 E5 - - - . . . . "
        "A5 - B5 D6 B5 - A5 . F#5 A5 F#5 E5 D5 - B4 . A4 - B4 D5 E5 - F#5 E5 D5 - - - . . . .",
    .bass = "D3 - - . A3 - - . B2 - - . F#3 - - . G2 - - . D3 - - . A2 - - . E3 - - .",
};

}  // namespace arcade::gomoku::sounds
