#include "headless/bot.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/core/grid.h"

namespace arcade::tower_defence {
namespace {

/// The road, one cell at a time, with what the towers already do there.
class Survey {
 public:
  explicit Survey(const State& state) {
    for (int32_t at = 0; at < state.map().road_length(); at += cell_length) {
      stretches_.push_back({state.map().spot_at(at)});
    }
    for (const Tower& tower : state.towers) add(tower, 1);
  }

  /// Counts a tower in, or with a `sign` of -1 out again.
  void add(const Tower& tower, int sign) {
    const TowerStats& stats = tower.stats();
    int reach = 0;
    for (const Stretch& stretch : stretches_)
      reach += within(tower.cell, stats.range, stretch.spot);
    // A wave walks about two cells apart, and a tower shares its shots among those in range.
    const int crowd = std::max(1, reach / 2);
    const int volleys = sign * 10'000 / stats.reload_ticks;
    const int struck = std::min<int>(stats.targets, crowd);
    for (Stretch& stretch : stretches_) {
      if (!within(tower.cell, stats.range, stretch.spot)) continue;
      // The leader counts for more: the toughest enemy ends up walking alone.
      stretch.damage += volleys * stats.damage * ((2 * struck) + 1) / (crowd + 2);
      if (slows(tower.kind)) stretch.chill += volleys * struck / crowd / 3;
    }
  }

  /// In proportion to the damage that one enemy takes on its way.
  int64_t strength() const {
    int64_t total = 0;
    int lingering = 0;
    for (const Stretch& stretch : stretches_) {
      lingering = std::max(lingering * 4 / 5, std::min(100, stretch.chill));
      total += int64_t{stretch.damage} * (100 + lingering);
    }
    return total;
  }

 private:
  struct Stretch {
    Spot spot;
    int damage = 0;
    int chill = 0;  ///< Roughly the percentage of enemies that are slowed here.
  };

  std::vector<Stretch> stretches_;
};

bool free_by_road(const State& state, Cell cell) {
  const auto on_road = [&](Cell step) { return state.map().on_road(cell + step); };
  return state.vacant(cell) && std::ranges::any_of(eight_neighbours, on_road);
}

std::optional<Skill> skill_to_use(const State& state) {
  if (state.can_use(gift)) return gift;
  constexpr int32_t last_stretch = 6 * cell_length;
  constexpr int worth_a_skill = 3;
  if (state.enemies.size() < worth_a_skill || !state.can_use(blast) ||
      state.enemies[worth_a_skill - 1].distance < state.map().road_length() - last_stretch) {
    return std::nullopt;
  }
  return state.enemies[0].health > 2 * blast_damage && state.can_use(stun) ? stun : blast;
}

}  // namespace

std::optional<Action> Bot::next(const State& state) {
  if (const auto skill = skill_to_use(state); skill && !habits_.careless) {
    return Action{Action::Kind::skill, *skill};
  }
  if (!saving_for_) saving_for_ = habits_.careless ? any_purchase(state) : best_purchase(state);
  if (saving_for_ && state.gold >= saving_for_->price) {
    return std::exchange(saving_for_, std::nullopt)->action;
  }
  if (state.phase == Phase::preparing) return Action{Action::Kind::call_wave};
  return std::nullopt;
}

std::optional<Bot::Purchase> Bot::any_purchase(const State& state) {
  const auto kind = static_cast<TowerKind>(rng_.below(tower_kinds));
  const Cell cell{rng_.below(field_size.x), rng_.below(field_size.y)};
  if (!free_by_road(state, cell)) return std::nullopt;
  return Purchase{{Action::Kind::build, kind, cell}, tower_stats[kind][0].price};
}

std::optional<Bot::Purchase> Bot::best_purchase(const State& state) {
  Survey survey(state);
  const int64_t before = survey.strength();
  std::optional<Purchase> best;
  int64_t best_worth = 0;
  const auto consider = [&](Action::Kind kind, const Tower& tower) {
    survey.add(tower, 1);
    const int32_t price = tower.stats().price;
    // A little whim, so that seeds differ in their towers as well as their waves.
    const int64_t worth = (survey.strength() - before) * rng_.between(95, 105) / price;
    survey.add(tower, -1);
    if (worth <= best_worth) return;
    best = {{kind, tower.kind, tower.cell}, price};
    best_worth = worth;
  };

  for (const Tower& tower : state.towers) {
    if (!tower.upgradable()) continue;
    Tower upgraded = tower;
    ++upgraded.level;
    survey.add(tower, -1);
    consider(Action::Kind::upgrade, upgraded);
    survey.add(tower, 1);
  }
  for (const Cell cell : CellRange{field_size}) {
    if (!free_by_road(state, cell)) continue;
    for (int kind = 0; kind < tower_kinds; ++kind) {
      if (habits_.towers[kind]) consider(Action::Kind::build, {cell, static_cast<TowerKind>(kind)});
    }
  }
  return best;
}

}  // namespace arcade::tower_defence
