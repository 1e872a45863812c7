#pragma once

#include <vector>

#include "engine/headless/game.h"

namespace arcade::fuzz {

/// How much of a real-time round is played. All of a long one would take seconds.
constexpr int32_t most_ticks = 15 * ticks_per_second;

/// Unfinished rounds: the start of each of the game's recordings, and each mode before any move.
std::vector<Bytes> openings(const Game& game);

/// Makes the last four bytes the checksum of the others, as a forger would.
void reseal(std::span<uint8_t> file);

}  // namespace arcade::fuzz
