#pragma once

#include <span>
#include <vector>

#include "engine/physics/disc.h"
#include "engine/physics/disc_contacts.h"
#include "engine/physics/disc_grid.h"
#include "engine/physics/disc_island.h"
#include "engine/physics/slots.h"
#include "engine/physics/wall_edge.h"

namespace arcade {

struct DiscTuning {
  Fixed damping = 0.1_fx;  ///< The part of its velocity that a disc loses each tick.
  /// Units a tick. No disc goes faster, so none is flung or tunnels. Keep movers slower.
  Fixed top_speed = 4_fx;
  /// Units a tick at which a disc that was added on top of others makes room for itself.
  Fixed wedge_speed = 1_fx;
  /// The work of a step grows with this number, and a pile's stiffness with its square.
  int32_t substeps = 8;

  bool operator==(const DiscTuning&) const = default;
};

/// Discs that slide on a table between walls, in fixed point. docs/physics.md explains the method.
class DiscWorld {
 public:
  /// Only this and the adding of walls allocate.
  explicit DiscWorld(int capacity = 1, const DiscTuning& tuning = {});

  /// The outline is any simple polygon, and closes by itself.
  void add_wall(std::span<const Point> outline);
  /// A wall that `move` can move, and that discs cannot slow. Returns its number.
  int32_t add_mover(std::span<const Point> outline);
  /// Carries a mover this far in the course of the next step.
  void move(int32_t mover, Point by);

  void add(const Disc& disc);
  /// Keeps the order of the rest.
  void remove_if(auto&& doomed) {
    const Disc* const end = std::remove_if(discs_.begin(), discs_.end(), doomed);
    if (end == discs_.end()) return;
    discs_.resize(end - discs_.begin());
    listed_ = false;
    for (Disc& disc : discs_) disc.calm_ticks = 0;
  }

  /// Lets one tick pass.
  void step();

  /// In the order added. Between steps, a game may write a disc's `velocity` and `tag`.
  std::span<Disc> discs() { return discs_; }
  std::span<const Disc> discs() const { return discs_; }
  std::span<const WallEdge> edges() const { return edges_; }

  /// The members left out are worked out from these.
  static void fields(auto& self, auto&& visit) { visit(self.tuning_, self.discs_, self.edges_); }
  bool operator==(const DiscWorld& other) const {
    return tuning_ == other.tuning_ && discs_ == other.discs_ && edges_ == other.edges_;
  }

 private:
  struct NearWall {
    uint16_t disc = 0;
    uint16_t edge = 0;
  };

  void add_outline(std::span<const Point> outline, int32_t wall);

  Fixed margin() const;
  bool lists_hold() const;
  void list_neighbours();
  void order_neighbours();
  void give_slack();
  void join_islands();

  bool update_sleep();
  void make_disc_contacts();
  void make_wall_contacts();
  bool launch();
  void substep();
  void land();
  void move_walls();

  DiscTuning tuning_;
  Slots<Disc> discs_;
  std::vector<WallEdge> edges_;  ///< Movers first, so that fixed walls have the last word.
  int32_t movers_ = 0;

  DiscGrid grid_;
  bool listed_ = false;
  Fixed movers_travel_;  ///< Since the lists were made, at most.
  Slots<DiscPair> found_;
  std::vector<int32_t> colour_starts_;
  Slots<DiscPair> neighbours_;  ///< What was found, in the order of solving.
  Slots<NearWall> near_walls_;
  std::vector<uint16_t> island_of_;
  Slots<DiscIsland> islands_;

  std::vector<DiscMotion> motions_;
  Slots<DiscContact> contacts_;
  bool crushed_ = false;
  Slots<DiscPair> wedged_;  ///< Pairs with slack, whose distance grows each substep.
  Slots<uint16_t> wedging_;
  Slots<WallContact> wall_contacts_;
};

}  // namespace arcade
