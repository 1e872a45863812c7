// One tick of a world: who is awake, what they touch, and the substeps that move them.

#include "engine/physics/disc_world.h"

namespace arcade {
namespace {

constexpr Fixed calm_speed = Fixed::ratio(1, 64);
constexpr int ticks_to_sleep = 8;

bool longer(Point p, Fixed limit) { return raw_length_squared(p) > int64_t{limit.raw} * limit.raw; }

/// Rounds toward zero, unlike `Fixed`, so that nothing creeps to the top left.
Point scaled(Point p, Fixed factor) {
  const auto scale = [&](Fixed x) {
    return Fixed{static_cast<int32_t>(int64_t{x.raw} * factor.raw / Fixed::one)};
  };
  return {scale(p.x), scale(p.y)};
}

Point limited(Point p, Fixed limit) { return longer(p, limit) ? scaled(p, limit / length(p)) : p; }

}  // namespace

void DiscWorld::step() {
  const bool relisted = !lists_hold();
  if (relisted) list_neighbours();
  std::ranges::fill(islands_, DiscIsland{});
  make_wall_contacts();
  if (update_sleep() || relisted) make_disc_contacts();
  if (launch()) {
    for (int i = 0; i < tuning_.substeps; ++i) substep();
    land();
  }
  move_walls();
}

/// Each edge near a disc becomes the line that touches it at its nearest point. That line shuts
/// off all of the edge, so corners need no case of their own.
void DiscWorld::make_wall_contacts() {
  wall_contacts_.clear();
  for (const NearWall near : near_walls_) {
    Disc& disc = discs_[near.disc];
    const WallEdge& edge = edges_[near.edge];
    const auto [normal, distance] = edge.away(disc.at);
    const int64_t gap = int64_t{(distance - disc.radius).raw} * Fixed::one;
    const int64_t advance = raw_dot(edge.velocity, normal);
    if (advance != 0 && gap < std::abs(advance)) {
      disc.calm_ticks = 0;
      islands_[island_of_[near.disc]].pushed |= advance > 0;
    }
    wall_contacts_.add(
        {near.disc, normal, raw_dot(disc.at, normal) - gap, advance / tuning_.substeps});
  }
}

/// An island sleeps and wakes as one, since a push crosses many discs in a tick. Returns whether
/// any did either.
bool DiscWorld::update_sleep() {
  const int count = discs_.size();
  for (int i = 0; i < count; ++i) {
    Disc& disc = discs_[i];
    if (disc.slack.raw > 0 || longer(disc.velocity, calm_speed)) disc.calm_ticks = 0;
    if (disc.calm_ticks < ticks_to_sleep) islands_[island_of_[i]].restless = true;
  }
  bool changed = false;
  for (int i = 0; i < count; ++i) {
    Disc& disc = discs_[i];
    const bool asleep = !islands_[island_of_[i]].restless;
    changed |= asleep != disc.asleep;
    disc.asleep = asleep;
    if (asleep) disc.velocity = {};
  }
  return changed;
}

void DiscWorld::make_disc_contacts() {
  contacts_.clear();
  wedged_.clear();
  crushed_ = false;
  for (const DiscPair pair : neighbours_) {
    const Disc& a = discs_[pair.a];
    const Disc& b = discs_[pair.b];
    if (a.asleep) continue;
    if (a.slack.raw > 0 || b.slack.raw > 0) {
      wedged_.add(pair);
    } else {
      const DiscContact contact(pair, a, b);
      contacts_.add(contact);
      crushed_ |= contact.crushed(a.at, b.at);
    }
  }
}

/// Readies the substeps. Returns false if every disc sleeps.
bool DiscWorld::launch() {
  const Fixed one_substep = Fixed::ratio(1, tuning_.substeps);
  bool any_awake = false;
  wedging_.clear();
  for (int i = 0; i < discs_.size(); ++i) {
    const Disc& disc = discs_[i];
    motions_[i] = {disc.at, disc.at - scaled(disc.velocity, one_substep)};
    if (disc.slack.raw > 0) wedging_.add(i);
    any_awake |= !disc.asleep;
  }
  return any_awake;
}

void DiscWorld::substep() {
  DiscMotion* const motions = motions_.data();
  for (DiscMotion& motion : std::span(motions, discs_.size())) motion.coast();

  const Fixed taken_back = tuning_.wedge_speed / tuning_.substeps;
  for (const uint16_t i : wedging_) {
    discs_[i].slack = std::max(Fixed{}, discs_[i].slack - taken_back);
  }
  for (const DiscPair pair : wedged_) {
    DiscContact(pair, discs_[pair.a], discs_[pair.b]).solve_at_any_depth(motions);
  }
  if (crushed_) {
    for (const DiscContact& contact : contacts_) contact.solve_at_any_depth(motions);
  } else {
    for (const DiscContact& contact : contacts_) contact.solve(motions);
  }
  for (WallContact& contact : wall_contacts_) contact.solve(motions);
}

/// Turns what the substeps did into each disc's place and velocity.
void DiscWorld::land() {
  const int count = discs_.size();
  for (int i = 0; i < count; ++i) {
    Disc& disc = discs_[i];
    if (disc.asleep) continue;
    // Cutting a move short keeps it inside every fixed wall's line, since both its ends were.
    const Point move = limited(motions_[i].at - disc.at, tuning_.top_speed);
    motions_[i] = {disc.at + move, disc.at};
    islands_[island_of_[i]].count(disc, move);
  }
  for (int i = 0; i < count; ++i) {
    Disc& disc = discs_[i];
    if (disc.asleep) continue;
    const Point move = motions_[i].at - disc.at;
    const Fixed kept = islands_[island_of_[i]].kept(disc, move);
    disc.at += move;
    // The mean over the tick, in which the substeps' quick vibrations cancel.
    disc.velocity = scaled(move, kept * (1_fx - tuning_.damping));
    disc.calm_ticks = longer(move, calm_speed) ? 0 : std::min(disc.calm_ticks + 1, ticks_to_sleep);
  }
}

void DiscWorld::move_walls() {
  Fixed farthest;
  for (WallEdge& edge : edges_) {
    edge.from += edge.velocity;
    edge.to += edge.velocity;
    farthest = std::max(farthest, abs(edge.velocity.x) + abs(edge.velocity.y));
    edge.velocity = {};
  }
  movers_travel_ += farthest;
}

}  // namespace arcade
