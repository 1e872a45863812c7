#include "rules/waves.h"

#include <algorithm>

namespace arcade::tower_defence {

Lineup draw_wave(int32_t number, Rng& course) {
  const int count = std::min(9 + number, max_enemies - 1);
  const int strongest = std::min<int>(charger, 1 + (number / 2));
  Lineup wave;
  while (wave.size() < count) wave.push_back(static_cast<EnemyKind>(course.between(0, strongest)));
  if (number % 5 == 0) wave.push_back(giant);
  return wave;
}

int32_t health_percent(int32_t number) {
  // Gold grows with the square of the wave, so compound growth ends every round. It stops where a
  // Giant's health would no longer fit an integer, far beyond what a full field can kill.
  constexpr int32_t ceiling = 2'000'000;
  constexpr int steepest_growth = 12;
  int32_t percent = 100;
  for (int wave = 1; wave < number && percent < ceiling; ++wave) {
    percent += percent * std::min(wave + 3, steepest_growth) / 100;
  }
  return percent;
}

}  // namespace arcade::tower_defence
