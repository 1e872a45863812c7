#include "opponent/moves.h"

#include <algorithm>

#include "opponent/weights.h"

namespace arcade::gomoku {
namespace {

[[gnu::always_inline]] inline void offer(Position& position, Spot spot, Moves& moves) {
  if (position.forbidden(spot)) return;
  moves.push_back({spot, position.appraisal(mover, spot).attack +
                             position.appraisal(waiter, spot).defence +
                             weights::nearness[nearness_feature(position, mover, spot)] +
                             weights::nearness[nearness_feature(position, waiter, spot)]});
}

/// Whether a stone at `spot` may keep the waiting side from making an open four at `target`.
bool hinders(const Position& position, Spot spot, Spot target) {
  const auto [distance, direction] = bearing(spot, target);
  const auto makes_four = [&](Spot point) {
    return shape_along(position.crossing(waiter, point), direction) >= Shape::four;
  };
  return distance == 0 ||
         (distance < 5 && direction >= 0 && makes_four(spot) && makes_four(target));
}

void list_defences(Position& position, Moves& moves) {
  InplaceVector<Spot, 8> targets;
  position.fours(waiter).for_each([&](Spot spot) {
    if (position.threat(waiter, spot) == Threat::open_four && !targets.full()) {
      targets.push_back(spot);
    }
  });
  // A block is where the other side would make a four, even a forbidden one.
  const SpotSet blocks =
      position.has_fouls(waiter) ? position.near_stones() : position.fours(waiter);
  blocks.for_each([&](Spot spot) {
    const auto hindered = [&](Spot target) { return hinders(position, spot, target); };
    if (position.threat(mover, spot) < Threat::four && std::ranges::all_of(targets, hindered)) {
      offer(position, spot, moves);
    }
  });
  position.fours(mover).for_each([&](Spot spot) { offer(position, spot, moves); });
}

}  // namespace

int verdict(Position& position) {
  const int now = won - position.ply();
  if (position.count(mover, Threat::five) > 0) return now - 1;
  if (const int fives = position.count(waiter, Threat::five); fives > 0) {
    const bool helpless = fives > 1 || (position.has_fouls(mover) &&
                                        position.forbidden(position.find(waiter, Threat::five)));
    return helpless ? 2 - now : 0;
  }
  if (position.count(mover, Threat::open_four) > 0) return now - 3;
  // A double threat wins unless a four can interrupt it, or its last step may be forbidden.
  const bool doubled =
      position.count(mover, Threat::four_three) + position.count(mover, Threat::double_three) > 0;
  const bool wins =
      doubled && !position.has_fouls(mover) && position.best_threat(waiter) < Threat::four;
  return wins ? now - 5 : 0;
}

int evaluate(const Position& position) {
  constexpr int limit = 4000;
  const int sum = position.worth() + weights::standing[standing_feature(position)];
  return std::clamp(sum / 8, -limit, limit);
}

int standing_feature(const Position& position) {
  return (threat_count * static_cast<int>(position.best_threat(mover))) +
         static_cast<int>(position.best_threat(waiter));
}

int nearness_feature(const Position& position, Role role, Spot spot) {
  // By the difference of two spots, which rows of 32 make unambiguous this near.
  static constexpr Spot centre = spot_of({5, 5});
  static constexpr auto features = [] {
    std::array<std::array<uint8_t, (2 * centre) + 2>, 2> table{};
    for (const Cell cell : CellRange{{11, 11}}) {
      const auto [distance, direction] = bearing(centre, spot_of(cell));
      table[mover][spot_of(cell)] = (direction >= 0 ? 5 : 0) + distance;
      table[waiter][spot_of(cell)] = 10 + table[mover][spot_of(cell)];
    }
    return table;
  }();
  const auto offset = static_cast<unsigned>(centre + spot - position.last(role));
  return features[role][std::min<unsigned>(offset, (2 * centre) + 1)];
}

void list_moves(Position& position, Moves& moves) {
  moves.clear();
  if (position.count(mover, Threat::five) > 0) {
    offer(position, position.find(mover, Threat::five), moves);
  } else if (in_check(position)) {
    offer(position, position.find(waiter, Threat::five), moves);
  } else if (position.count(mover, Threat::open_four) > 0) {
    offer(position, position.find(mover, Threat::open_four), moves);
  } else if (pressed(position)) {
    list_defences(position, moves);
  } else {
    list_moves(position, position.near_stones(), moves);
  }
}

void list_moves(Position& position, const SpotSet& spots, Moves& moves) {
  moves.clear();
  spots.for_each([&](Spot spot) { offer(position, spot, moves); });
}

Move pick(Moves& moves, int index) {
  // With the index in its low bits, finding the greatest needs no branch.
  int best = INT32_MIN;
  for (int i = index; i < moves.size(); ++i) best = std::max(best, (512 * moves[i].promise) + i);
  std::swap(moves[index], moves[best & 511]);
  return moves[index];
}

}  // namespace arcade::gomoku
