#include "rules/state.h"

namespace arcade::tower_defence {

int32_t Tower::refund() const {
  int32_t paid = 0;
  for (int step = 0; step <= level; ++step) paid += tower_stats[kind][step].price;
  return paid / 2;
}

int State::tower_at(Cell cell) const {
  for (int i = 0; i < towers.size(); ++i) {
    if (towers[i].cell == cell) return i;
  }
  return -1;
}

bool State::can_use(Skill skill) const {
  const bool has_effect = skill == gift ? phase != Phase::preparing : !enemies.empty();
  return has_effect && cooldown_ticks[skill] == 0 && gold >= skill_stats[skill].price;
}

}  // namespace arcade::tower_defence
