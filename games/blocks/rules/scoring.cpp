#include "rules/scoring.h"

#include <utility>

namespace arcade::blocks {
namespace {

using ByLines = std::array<int32_t, 5>;

constexpr std::array<ByLines, 3> points_by_spin{{
    {0, 100, 300, 500, 800},
    {100, 200, 400},
    {400, 800, 1200, 1600},
}};
constexpr ByLines emptying_points{0, 800, 1200, 1800, 2000};
constexpr int32_t back_to_back_emptying_points = 3200;
constexpr int32_t combo_points = 50;
constexpr int32_t last_kick = Kicks{}.size() - 1;

}  // namespace

int32_t Clear::points() const {
  int32_t sum = points_by_spin[static_cast<int>(spin)][lines];
  if (back_to_back) sum += sum / 2;
  if (emptied) {
    sum += back_to_back && lines == 4 ? back_to_back_emptying_points : emptying_points[lines];
  }
  return sum + (combo * combo_points);
}

Clear Streaks::extend(Clear clear) {
  if (clear.lines == 0) {
    clears = 0;
    return clear;
  }
  clear.combo = clears++;
  clear.back_to_back = std::exchange(difficult, clear.difficult()) && clear.difficult();
  return clear;
}

Spin spin_of(const Field& field, const Piece& piece, int32_t kick) {
  if (piece.kind != Kind::t) return Spin::none;
  const Cells corners = piece.t_corners();
  const int front = field.blocked(corners[0]) + field.blocked(corners[1]);
  const int back = field.blocked(corners[2]) + field.blocked(corners[3]);
  if (front + back < 3) return Spin::none;
  return front == 2 || kick == last_kick ? Spin::full : Spin::mini;
}

}  // namespace arcade::blocks
