#pragma once

#include <array>

#include "engine/audio/synth.h"

namespace arcade::minesweeper::sounds {

inline constexpr std::array dig{Tone{Wave::noise, 2400, 700, 0.06F, 0.2F}};
/// Played higher for a higher number.
inline constexpr std::array number{Tone{Wave::sine, 420, 560, 0.1F, 0.35F}};
inline constexpr std::array opening{Tone{Wave::noise, 900, 5000, 0.25F, 0.12F},
                                    Tone{Wave::triangle, 392, 392, 0.12F, 0.25F},
                                    Tone{Wave::triangle, 494, 494, 0.12F, 0.25F, 0.06F},
                                    Tone{Wave::bell, 587, 587, 0.35F, 0.25F, 0.12F}};
inline constexpr std::array plant{Tone{Wave::triangle, 300, 140, 0.07F, 0.45F},
                                  Tone{Wave::sine, 700, 1150, 0.09F, 0.2F, 0.03F}};
inline constexpr std::array lift{Tone{Wave::sine, 760, 380, 0.09F, 0.28F}};
inline constexpr std::array refuse{Tone{Wave::triangle, 180, 150, 0.07F, 0.22F}};
inline constexpr std::array blast{Tone{Wave::noise, 2600, 90, 0.9F, 0.55F},
                                  Tone{Wave::sine, 110, 28, 0.6F, 0.7F}};
inline constexpr std::array thud{Tone{Wave::noise, 700, 120, 0.16F, 0.2F}};
inline constexpr std::array bloom{Tone{Wave::bell, 1319, 1319, 0.16F, 0.09F}};
inline constexpr std::array cleared{Tone{Wave::triangle, 587, 587, 0.14F, 0.3F},
                                    Tone{Wave::triangle, 784, 784, 0.14F, 0.3F, 0.11F},
                                    Tone{Wave::triangle, 988, 988, 0.14F, 0.3F, 0.22F},
                                    Tone{Wave::bell, 1175, 1175, 0.8F, 0.32F, 0.33F}};

/// On tiptoe.
inline constexpr Tune tune{
    .beats_per_minute = 104,
    .lead = Wave::triangle,
    .melody =
        "G4 . B4 . D5 . . B4 C5 . E5 . D5 - . . B4 . G4 . E4 . . G4 A4 . F#4 . D4 - . . "
        "G4 . B4 . D5 . . G5 E5 . C5 . E5 - . . D5 . B4 . G4 . . B4 A4 . F#4 . G4 - . .",
    .bass = "G2 . D3 . G2 . D3 . C3 . G3 . G2 . D3 . E2 . B2 . E2 . B2 . D2 . A2 . D3 . . .",
    .drums = ". . h . . . h . . . h . . h . h",
};

}  // namespace arcade::minesweeper::sounds
