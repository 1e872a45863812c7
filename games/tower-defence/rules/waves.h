#pragma once

#include "engine/core/inplace_vector.h"
#include "engine/core/rng.h"
#include "rules/catalogue.h"

namespace arcade::tower_defence {

constexpr int32_t spawn_gap_ticks = 42;
constexpr int32_t break_ticks = 180;
constexpr int32_t gold_per_wave = 20;

/// Who marches, first to last.
using Lineup = InplaceVector<EnemyKind, max_enemies>;

/// Waves count from 1.
Lineup draw_wave(int32_t number, Rng& course);
/// The health of a wave's enemies, in percent of the first wave's.
int32_t health_percent(int32_t number);

}  // namespace arcade::tower_defence
