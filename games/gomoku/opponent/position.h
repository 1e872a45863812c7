#pragma once

#include "opponent/shapes.h"
#include "opponent/spots.h"
#include "rules/rules.h"

namespace arcade::gomoku {

/// Whose something is, from where the side to move sits.
enum Role : uint8_t { mover, waiter };

/// One side's appraisals of all the empty points, added up.
struct Sums {
  int32_t moving = 0;
  int32_t waiting = 0;
  uint64_t threats = 0;  ///< Nine bits count each threat from `three` up.

  static constexpr int shift(Threat threat) {
    return 9 * (static_cast<int>(threat) - static_cast<int>(Threat::three));
  }
  void add(const Appraisal& point, int sign) {
    static constexpr std::array<uint64_t, threat_count> units{
        0, 0, 1, 1 << 9, 1 << 18, 1 << 27, 1ULL << 36, 1ULL << 45, 1ULL << 54};
    moving += sign * point.moving;
    waiting += sign * point.waiting;
    threats += sign * units[static_cast<int>(point.threat)];
  }
  int count(Threat threat) const { return static_cast<int>(threats >> shift(threat)) & 511; }
  Threat best() const {
    return threats == 0 ? Threat::none : static_cast<Threat>((std::bit_width(threats) + 17) / 9);
  }
};

/// A board that keeps every empty point's shapes, and their sums, up to date as stones come and go.
class Position {
 public:
  static constexpr int max_ply = 128;

  void set(const Rules::State& state);
  /// `nowhere` passes.
  void play(Spot spot);
  void undo();

  int ply() const { return ply_; }
  uint64_t hash() const { return now().hash; }
  /// That side's latest stone, or `nowhere`.
  Spot last(Role role) const { return now().last[side(role)]; }
  bool has_fouls(Role role) const { return has_forbidden_points(variant_, stone(side(role))); }

  Crossing crossing(Role role, Spot spot) const { return crossings_[spot][side(role)]; }
  const Appraisal& appraisal(Role role, Spot spot) const {
    return (*books_[side(role)])[crossing(role, spot)];
  }
  Threat threat(Role role, Spot spot) const { return appraisal(role, spot).threat; }
  /// On how many points that side can make this threat.
  int count(Role role, Threat threat) const { return sums(role).count(threat); }
  Threat best_threat(Role role) const { return sums(role).best(); }
  /// The sum of all appraisals, for the side to move.
  int worth() const { return sums(mover).moving + sums(waiter).waiting; }

  const SpotSet& empty() const { return empty_; }
  SpotSet near_stones() const { return now().near & empty_; }
  /// Where that side makes a four or better.
  const SpotSet& fours(Role role) const { return now().fours[side(role)]; }
  Spot find(Role role, Threat wanted) const {
    return fours(role).find([&](Spot spot) { return threat(role, spot) == wanted; });
  }
  /// For the side to move.
  bool forbidden(Spot spot) {
    return threat(mover, spot) == Threat::foul && judge(board_, cell_of(spot)) != Foul::none;
  }

 private:
  template <class T>
  using BySide = std::array<T, 2>;

  /// All that a move changes but the crossings. Undoing it is going back to the one before.
  struct Tally {
    uint64_t hash = 0;
    BySide<Sums> sums;
    BySide<SpotSet> fours;
    SpotSet near;
    BySide<Spot> last{nowhere, nowhere};
    int32_t changes = 0;  ///< How much of `journal_` is in use.
  };
  struct Change {
    Spot spot;
    BySide<Crossing> before;
  };

  static Stone stone(int side) { return static_cast<Stone>(side + 1); }
  int side(Role role) const { return turn_ ^ role; }
  const Tally& now() const { return tallies_[ply_]; }
  const Sums& sums(Role role) const { return now().sums[side(role)]; }

  void toggle(Spot spot, int side);
  void place(Tally& tally, Spot spot, int side);
  void reread(Tally& tally, BySide<Sums>& sums, Spot spot, int direction, uint32_t window);

  Variant variant_{};
  Board board_;
  BySide<const ShapeBook*> books_{};
  int turn_ = 0;
  int ply_ = 0;
  SpotSet empty_;
  /// Two bits a point, as `ShapeBook::shape` reads them, with five points of wall at each end.
  std::array<std::array<uint64_t, 2 * max_side>, 4> lines_{};
  std::array<BySide<Crossing>, spot_count> crossings_{};
  std::array<Tally, max_ply + 1> tallies_;
  std::array<Change, 40 * max_ply> journal_{};
};

}  // namespace arcade::gomoku
