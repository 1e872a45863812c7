#include "rules/table.h"

#include <array>

namespace arcade::coin_pusher {
namespace {

constexpr Point spot(int x, int y) { return {Fixed::of(x), Fixed::of(y)}; }

// The back and the front lie beyond any disc's reach.
constexpr std::array walls{spot(0, 300), spot(table_width, 300), spot(table_width, 1000),
                           spot(0, 1000)};
constexpr std::array pusher_body{spot(-60, 400), spot(table_width + 60, 400),
                                 spot(table_width + 60, Pusher::back.floor()),
                                 spot(-60, Pusher::back.floor())};

}  // namespace

void Pusher::advance() {
  face += forward ? speed : -speed;
  const Fixed limit = extending ? extended_limit : usual_limit;
  const Fixed turn = forward ? limit : back;
  if (forward ? face < turn : face > turn) return;
  face = (turn * 2) - face;
  if (forward) extending = false;
  forward = !forward;
}

DiscWorld lay_table(int more_pieces) {
  DiscWorld table(opening_coins + more_pieces, {.damping = 0.25_fx});
  table.add_wall(walls);
  table.add_mover(pusher_body);
  int16_t id = 0;
  for (int row = 0; row < 7; ++row) {
    for (int x = row % 2 == 0 ? 20 : 40; x < table_width; x += 40) {
      table.add(Piece{id++}.disc_at(spot(x, 660 + (35 * row))));
    }
  }
  return table;
}

int chute_x(int tick) {
  constexpr int sweep = chute_right - chute_left;
  return chute_right - std::abs((2 * tick % (2 * sweep)) - sweep);
}

}  // namespace arcade::coin_pusher
