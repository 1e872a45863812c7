#pragma once

#include <array>

#include "engine/audio/synth.h"

namespace arcade::coin_pusher::sounds {

/// The chute's click, and then the coin's three bounces on the pusher.
inline constexpr std::array drop{Tone{Wave::triangle, 520, 880, 0.05F, 0.25F},
                                 Tone{Wave::bell, 2350, 2300, 0.09F, 0.2F, 0.28F},
                                 Tone{Wave::bell, 2640, 2600, 0.06F, 0.12F, 0.44F},
                                 Tone{Wave::bell, 2790, 2750, 0.04F, 0.06F, 0.5F}};
inline constexpr std::array prize_drop{Tone{Wave::bell, 660, 660, 0.12F, 0.25F},
                                       Tone{Wave::bell, 990, 990, 0.3F, 0.25F, 0.09F},
                                       Tone{Wave::sine, 200, 90, 0.14F, 0.4F, 0.28F}};
inline constexpr std::array clink{Tone{Wave::bell, 1760, 1720, 0.07F, 0.13F},
                                  Tone{Wave::noise, 8000, 5000, 0.03F, 0.05F}};
inline constexpr std::array pay{Tone{Wave::bell, 1047, 1047, 0.08F, 0.16F},
                                Tone{Wave::bell, 1568, 1568, 0.3F, 0.18F, 0.06F},
                                Tone{Wave::noise, 9000, 4000, 0.08F, 0.06F, 0.36F}};
inline constexpr std::array jackpot{Tone{Wave::square, 523, 523, 0.12F, 0.12F},
                                    Tone{Wave::square, 659, 659, 0.12F, 0.12F, 0.09F},
                                    Tone{Wave::square, 784, 784, 0.12F, 0.12F, 0.18F},
                                    Tone{Wave::square, 1047, 1047, 0.5F, 0.12F, 0.27F},
                                    Tone{Wave::bell, 2093, 2093, 0.8F, 0.25F, 0.27F}};
inline constexpr std::array gulp{Tone{Wave::sine, 240, 90, 0.16F, 0.2F, 0.1F}};
inline constexpr std::array pity{Tone{Wave::triangle, 392, 370, 0.2F, 0.3F},
                                 Tone{Wave::triangle, 330, 220, 0.5F, 0.3F, 0.2F}};
inline constexpr std::array rumble{Tone{Wave::noise, 500, 250, 1.2F, 0.4F},
                                   Tone{Wave::saw, 55, 45, 1.2F, 0.2F}};
inline constexpr std::array whirr{Tone{Wave::saw, 110, 440, 0.6F, 0.18F},
                                  Tone{Wave::sine, 220, 880, 0.6F, 0.2F}};
inline constexpr std::array ready{Tone{Wave::sine, 880, 880, 0.1F, 0.25F},
                                  Tone{Wave::sine, 1320, 1320, 0.25F, 0.25F, 0.1F}};
inline constexpr std::array refuse{Tone{Wave::triangle, 190, 140, 0.1F, 0.3F}};
inline constexpr std::array second{Tone{Wave::square, 990, 990, 0.05F, 0.1F}};

inline constexpr Tune tune{
    .beats_per_minute = 126,
    .lead = Wave::triangle,
    .melody =
        "D5 . D5 E5 G5 - E5 D5 B4 . D5 B4 A4 - . . G4 . A4 B4 D5 - E5 G5 E5 D5 B4 E5 D5 - . . "
        "G5 . G5 A5 B5 - A5 G5 E5 . G5 E5 D5 - . . E5 G5 D5 E5 B4 D5 A4 B4 A4 . B4 A4 G4 - . .",
    .bass = "G2 . D3 . G2 . D3 . E2 . B2 . D2 . A2 . E2 . B2 . G2 . D3 . C3 . E3 . D3 . G2 .",
    .drums = "k . h . s . h h",
};

}  // namespace arcade::coin_pusher::sounds
