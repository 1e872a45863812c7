#pragma once

#include <array>

#include "engine/scene/node.h"
#include "rules/rules.h"

namespace arcade::coin_pusher {

/// A coin, or a prize with its points on it.
void draw_piece(Painter& painter, Piece piece, const Pose& pose);

/// The pieces in play: dropping, riding the pusher and lying in the pile.
class Pile {
 public:
  /// Call before each tick, so that `draw` can blend from here.
  void remember(const DiscWorld& table);
  void note_joined(const Event& joined);
  void draw(Painter& painter, const Rules::State& state, float blend, float face) const;

 private:
  struct Trace {
    Vec before;
    int step_down_ticks = 0;  ///< Left of its fall from the pusher's top.
  };

  std::array<Trace, max_pieces> traces_;
};

/// The pieces that have gone over the edge: tumbling, and then heaped in the tray.
class Spill {
 public:
  explicit Spill(int coins_paid) : heaped_(coins_paid) {}

  void add(const Event& gone, Rng& rng);
  void update(float seconds);
  void draw(Painter& painter) const;

 private:
  struct Falling {
    Piece piece;
    Vec from;
    float spin = 0;
    float done = 0;
    bool paid = false;
  };

  InplaceVector<Falling, 64> falling_;
  int heaped_;
};

}  // namespace arcade::coin_pusher
