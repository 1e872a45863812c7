// What a world holds, and which of its discs are neighbours. disc_step.cpp moves them.

#include "engine/physics/disc_world.h"

#include <bit>
#include <numeric>

#include "engine/core/log.h"

namespace arcade {
namespace {

// Equal discs packed tight have three pairs each. The rest is for mixed sizes and for crushes.
constexpr int pairs_per_disc = 12;
constexpr int32_t fixed_wall = -1;

}  // namespace

DiscWorld::DiscWorld(int capacity, const DiscTuning& tuning)
    : tuning_(tuning),
      discs_(capacity),
      grid_(capacity),
      found_(capacity * pairs_per_disc),
      colour_starts_(std::bit_ceil(static_cast<uint32_t>(capacity)) + 1),
      neighbours_(capacity * pairs_per_disc),
      island_of_(capacity),
      islands_(capacity),
      motions_(capacity),
      contacts_(capacity * pairs_per_disc),
      wedged_(capacity * pairs_per_disc),
      wedging_(capacity) {
  expect(capacity > 0 && capacity <= UINT16_MAX && tuning.substeps > 0);
}

void DiscWorld::add_outline(std::span<const Point> outline, int32_t wall) {
  for (size_t i = 0; i < outline.size(); ++i) {
    edges_.insert(wall == fixed_wall ? edges_.end() : edges_.begin(),
                  WallEdge::between(outline[i], outline[(i + 1) % outline.size()], wall));
  }
  // Room for every disc to touch every edge, since a contact left out would be a leak.
  const int most = std::ssize(discs_.room()) * std::ssize(edges_);
  near_walls_ = Slots<NearWall>(most);
  wall_contacts_ = Slots<WallContact>(most);
  listed_ = false;
}

void DiscWorld::add_wall(std::span<const Point> outline) { add_outline(outline, fixed_wall); }

int32_t DiscWorld::add_mover(std::span<const Point> outline) {
  add_outline(outline, movers_);
  return movers_++;
}

void DiscWorld::move(int32_t mover, Point by) {
  for (WallEdge& edge : edges_) {
    if (edge.wall == mover) edge.velocity = by;
  }
}

void DiscWorld::add(const Disc& disc) {
  expect(!discs_.full() && disc.mass > 0 && disc.mass <= 1024);
  expect(disc.radius >= tuning_.top_speed && disc.radius <= 128_fx);
  discs_.add(disc);
  listed_ = false;
}

/// Whatever comes within two margins of a disc is its neighbour, so the lists hold until something
/// may have gone one.
Fixed DiscWorld::margin() const { return tuning_.top_speed * 5 / 2; }

bool DiscWorld::lists_hold() const {
  const int64_t leeway = (margin() - tuning_.top_speed).raw;
  return listed_ && movers_travel_.raw <= leeway &&
         std::ranges::all_of(discs_, [&](const Disc& disc) {
           return raw_length_squared(disc.at - disc.listed_at) <= leeway * leeway;
         });
}

void DiscWorld::list_neighbours() {
  grid_.sort(discs_, margin());
  found_.resize(grid_.find_pairs(found_.room()));
  order_neighbours();

  near_walls_.clear();
  const Point pad{margin(), margin()};
  for (int index = 0; index < std::ssize(edges_); ++index) {
    const WallEdge& edge = edges_[index];
    const Point low = Point{std::min(edge.from.x, edge.to.x), std::min(edge.from.y, edge.to.y)};
    const Point high = edge.from + edge.to - low;
    grid_.each_near(low - pad, high + pad, [&](int disc) {
      if (!edge.within(discs_[disc].at, discs_[disc].radius + (margin() * 2))) return;
      near_walls_.add({static_cast<uint16_t>(disc), static_cast<uint16_t>(index)});
    });
  }

  if (!listed_) give_slack();
  join_islands();
  for (Disc& disc : discs_) {
    disc.listed_at = disc.at;
    disc.fresh = false;
  }
  // A list that ran out of room is made again, until the discs have spread enough to fit it.
  listed_ = neighbours_.size() + 1 < std::ssize(neighbours_.room());
  movers_travel_ = {};
}

/// A counting sort by `a ^ b`. Pairs of one colour share no disc, so the processor solves several
/// at once. And the order does not depend on where the discs lie: if it did, each new list would
/// upset a crushed pile's balance, and call for another.
void DiscWorld::order_neighbours() {
  std::ranges::fill(colour_starts_, 0);
  for (const DiscPair pair : found_) ++colour_starts_[(pair.a ^ pair.b) + 1];
  std::partial_sum(colour_starts_.begin(), colour_starts_.end(), colour_starts_.begin());
  neighbours_.resize(found_.size());
  for (const DiscPair pair : found_) neighbours_[colour_starts_[pair.a ^ pair.b]++] = pair;
}

/// Solved at once, a newcomer's overlap would scatter the pile. It is forgiven, and then taken
/// back a little each substep.
void DiscWorld::give_slack() {
  for (const DiscPair pair : neighbours_) {
    Disc& later = discs_[std::max(pair.a, pair.b)];
    if (!later.fresh) continue;
    const Disc& earlier = discs_[std::min(pair.a, pair.b)];
    const Fixed depth = later.radius + earlier.radius - length(later.at - earlier.at);
    later.slack = std::max(later.slack, depth);
  }
}

/// Union-find in which the lower index is always the parent, so one pass upward numbers the
/// islands.
void DiscWorld::join_islands() {
  const int count = discs_.size();
  uint16_t* const parents = island_of_.data();
  for (int i = 0; i < count; ++i) parents[i] = i;
  const auto root = [&](uint16_t i) {
    while (parents[i] != i) i = parents[i] = parents[parents[i]];
    return i;
  };
  for (const DiscPair pair : found_) {
    if (parents[pair.a] == parents[pair.b]) continue;
    const uint16_t a = root(pair.a);
    const uint16_t b = root(pair.b);
    parents[std::max(a, b)] = std::min(a, b);
  }
  int islands = 0;
  for (int i = 0; i < count; ++i) parents[i] = parents[i] == i ? islands++ : parents[parents[i]];
  islands_.resize(islands);
}

}  // namespace arcade
