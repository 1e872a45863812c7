#pragma once

#include "engine/physics/disc_world.h"

/// The table, seen from above. x runs from wall to wall, and y toward the player.
namespace arcade::coin_pusher {

constexpr int table_width = 480;
constexpr int front_edge = 880;
/// At each end of the front edge. The tray lies between.
constexpr int gutter_width = 80;
constexpr int opening_coins = 81;

constexpr int chute_left = 40;
constexpr int chute_right = 440;

/// A coin or a prize.
struct Piece {
  int16_t id = 0;     ///< Counts up from 0 through a round.
  int16_t prize = 0;  ///< Its points, or 0 for a coin.

  static constexpr Piece of(const Disc& disc) {
    return {static_cast<int16_t>(disc.tag & 0xFFFF), static_cast<int16_t>(disc.tag >> 16)};
  }

  bool operator==(const Piece&) const = default;
  constexpr int points() const { return prize > 0 ? prize : 1; }
  constexpr int radius() const { return prize > 0 ? 30 : 20; }
  constexpr Disc disc_at(Point at) const {
    return {.at = at,
            .radius = Fixed::of(radius()),
            .mass = radius() * radius() / 100,
            .tag = id | (prize << 16)};
  }
};

/// A piece on its way from the chute, which touches nothing until it slides off the pusher.
struct Arrival {
  static constexpr int drop_ticks = 30;
  static constexpr int landing_y = 510;
  static constexpr int slide_speed = 2;

  Piece piece;
  int32_t x = 0;
  int32_t age_ticks = 0;

  bool operator==(const Arrival&) const = default;
  constexpr int y() const {
    return landing_y + (slide_speed * std::max(0, age_ticks - drop_ticks));
  }
};

struct Pusher {
  static constexpr Fixed back = 550_fx;
  static constexpr Fixed usual_limit = 620_fx;
  static constexpr Fixed extended_limit = 720_fx;
  static constexpr Fixed speed = Fixed::ratio(85, 60);

  Fixed face = back;
  bool forward = true;
  bool extending = false;  ///< Until the long stroke has reached its end.

  bool operator==(const Pusher&) const = default;
  void advance();
};

/// The pusher's number among the table's movers.
constexpr int32_t pusher_mover = 0;

/// The walls, the pusher and the opening coins, with room for this many more pieces.
DiscWorld lay_table(int more_pieces);

int chute_x(int tick);
constexpr bool over_gutter(Fixed x) {
  return x < Fixed::of(gutter_width) || x > Fixed::of(table_width - gutter_width);
}

}  // namespace arcade::coin_pusher
