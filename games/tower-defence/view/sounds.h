#pragma once

#include <array>

#include "engine/audio/synth.h"

namespace arcade::tower_defence::sounds {

// Shots are quiet, since dozens of towers fire at once.
inline constexpr std::array frost{Tone{Wave::bell, 2100, 2500, 0.09F, 0.07F}};
inline constexpr std::array scatter{Tone{Wave::sine, 500, 1100, 0.04F, 0.1F},
                                    Tone{Wave::sine, 650, 1300, 0.04F, 0.08F, 0.05F}};
inline constexpr std::array rapid{Tone{Wave::triangle, 900, 500, 0.035F, 0.06F}};
inline constexpr std::array blizzard{Tone{Wave::noise, 5000, 9000, 0.25F, 0.06F}};
inline constexpr std::array sniper{Tone{Wave::sine, 200, 750, 0.06F, 0.22F},
                                   Tone{Wave::noise, 6000, 3000, 0.14F, 0.05F, 0.03F}};
inline constexpr std::array flame{Tone{Wave::noise, 500, 1500, 0.28F, 0.14F}};

inline constexpr std::array choose{Tone{Wave::sine, 600, 760, 0.05F, 0.2F}};
inline constexpr std::array build{Tone{Wave::sine, 180, 70, 0.12F, 0.5F},
                                  Tone{Wave::bell, 784, 784, 0.18F, 0.22F, 0.06F}};
inline constexpr std::array upgrade{Tone{Wave::bell, 659, 659, 0.12F, 0.25F},
                                    Tone{Wave::bell, 880, 880, 0.12F, 0.25F, 0.07F},
                                    Tone{Wave::bell, 1319, 1319, 0.35F, 0.28F, 0.14F}};
inline constexpr std::array coins{Tone{Wave::square, 1319, 1319, 0.06F, 0.08F},
                                  Tone{Wave::square, 1760, 1760, 0.22F, 0.08F, 0.06F}};
inline constexpr std::array refuse{Tone{Wave::triangle, 220, 140, 0.14F, 0.3F}};
inline constexpr std::array squeak{Tone{Wave::sine, 700, 1500, 0.09F, 0.18F}};
inline constexpr std::array chomp{Tone{Wave::noise, 1500, 400, 0.08F, 0.45F},
                                  Tone{Wave::noise, 1300, 300, 0.1F, 0.45F, 0.13F},
                                  Tone{Wave::triangle, 520, 260, 0.4F, 0.3F, 0.2F}};
inline constexpr std::array bugle{Tone{Wave::saw, 294, 294, 0.13F, 0.14F},
                                  Tone{Wave::saw, 294, 294, 0.1F, 0.14F, 0.14F},
                                  Tone{Wave::saw, 440, 440, 0.45F, 0.16F, 0.26F}};
inline constexpr std::array blast{Tone{Wave::noise, 2200, 120, 0.7F, 0.5F},
                                  Tone{Wave::sine, 130, 32, 0.5F, 0.6F}};
inline constexpr std::array zap{Tone{Wave::saw, 1800, 120, 0.35F, 0.2F},
                                Tone{Wave::noise, 9000, 2000, 0.3F, 0.2F}};

inline constexpr Tune tune{
    .beats_per_minute = 118,
    .lead = Wave::triangle,
    .melody =
        "D5 . A4 D5 F#5 . D5 . E5 F#5 G5 E5 A5 - - . "
        "B5 . G5 B5 A5 . F#5 . G5 F#5 E5 D5 E5 - - . "
        "D5 . A4 D5 F#5 . A5 . G5 A5 B5 G5 E5 - - . "
        "B4 . D5 G5 F#5 . D5 . E5 A4 C#5 E5 D5 - - . "
        "B4 - D5 . F#5 - B5 . A5 . E5 . C#5 - - . "
        "G5 - F#5 . D5 - F#5 . E5 . B4 C#5 E5 - - . "
        "F#5 F#5 . D5 A5 - F#5 . E5 E5 . C#5 A5 - E5 . "
        "G5 . B5 . A5 . F#5 . E5 . A4 . D5 - - .",
    .bass = "D3 . A2 . D3 . A2 . A2 . E3 . A2 . C#3 . G2 . D3 . D3 . A2 . E3 . A2 . A2 . A2 .",
    .drums = "k . s . k . s s k . s . k h s h",
};

}  // namespace arcade::tower_defence::sounds
