#pragma once

#include <array>

#include "engine/audio/synth.h"

namespace arcade::game_2048::sounds {

inline constexpr std::array slide{Tone{Wave::noise, 900, 2600, 0.07F, 0.09F},
                                  Tone{Wave::sine, 170, 230, 0.06F, 0.2F}};
/// Played higher for a bigger tile.
inline constexpr std::array merge{Tone{Wave::sine, 200, 420, 0.09F, 0.42F},
                                  Tone{Wave::bell, 523, 523, 0.22F, 0.16F, 0.03F}};
inline constexpr std::array bump{Tone{Wave::sine, 130, 80, 0.1F, 0.35F}};
inline constexpr std::array milestone{Tone{Wave::bell, 698, 698, 0.2F, 0.22F, 0.12F},
                                      Tone{Wave::bell, 880, 880, 0.2F, 0.22F, 0.2F},
                                      Tone{Wave::bell, 1047, 1047, 0.5F, 0.26F, 0.28F}};
inline constexpr std::array victory{Tone{Wave::triangle, 349, 349, 1.1F, 0.25F, 0.45F},
                                    Tone{Wave::bell, 1175, 1175, 0.2F, 0.25F, 0.45F},
                                    Tone{Wave::bell, 1397, 1397, 1.1F, 0.3F, 0.6F}};
inline constexpr std::array stuck{Tone{Wave::triangle, 440, 415, 0.22F, 0.28F, 0.25F},
                                  Tone{Wave::triangle, 349, 330, 0.22F, 0.28F, 0.47F},
                                  Tone{Wave::triangle, 262, 175, 0.6F, 0.3F, 0.69F}};

/// A music box's waltz.
inline constexpr Tune tune{
    .beats_per_minute = 112,
    .lead = Wave::bell,
    .melody =
        "A4 - C5 - F5 - E5 - - D5 C5 - D5 - F5 - Bb5 - A5 - - - . . "
        "G5 - Bb5 - D5 - E5 - - G5 C5 - A5 - G5 F5 E5 - F5 - - - . . "
        "C6 - A5 - F5 - G5 - - A5 E5 - F5 - D5 - Bb4 - C5 - - - . . "
        "D5 - G5 - Bb5 - G5 - - E5 C5 - D5 - E5 - G5 - F5 - - - . .",
    .bass =
        "F2 - A3 . C3 . A2 - E3 . C3 . Bb2 - F3 . D3 . F2 - A3 . C3 . "
        "G2 - D3 . Bb2 . C3 - G3 . E3 . C3 - G3 . Bb2 . F2 - C3 . F3 .",
    .drums = ". . h . h .",
};

}  // namespace arcade::game_2048::sounds
