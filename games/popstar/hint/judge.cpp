#include "hint/judge.h"

#include <utility>

namespace arcade::popstar::hint {
namespace {

/// How the stars lie toward others of their own colour.
template <int Side>
struct Contacts {
  using Bits = Bitboard<Side>;

  Bits under;      ///< It is directly above.
  Bits alongside;  ///< It is directly left or right.
  Bits joins;      ///< One star for each place where two upright runs touch.
  Bits cornered;   ///< It touches a corner.
  Bits parted;     ///< It is two rows up.
  Bits close;      ///< It is two rows up or down in a column beside.

  void add(const Bits& own) {
    const Bits shifted = own.right();
    const Bits sideways = shifted | own.left();
    const Bits level = own & shifted;
    under = under | (own & own.down());
    alongside = alongside | (own & sideways);
    joins = joins | (level & ~level.down());
    const Bits higher = sideways.up() & Bits::playable();
    const Bits lower = sideways.down() & Bits::playable();
    cornered = cornered | (own & (higher | lower));
    parted = parted | (own & (own.down() & Bits::playable()).down());
    close = close | (own & (higher.up() | lower.down()));
  }
};

}  // namespace

std::array<int, colours> colours_by_count(const Board& board) {
  std::array<int, colours + 1> counts{};
  for (const Star star : board.items) ++counts[star.colour()];
  std::array<int, colours> order{1, 2, 3, 4, 5};
  std::ranges::sort(order, {}, [&](int colour) { return std::pair(-counts[colour], colour); });
  return order;
}

Judge::Judge(Variant variant) {
  for (int stars = 0; stars <= Cells::capacity; ++stars) {
    groups_.push_back(stars < 2 ? 0 : group_points(variant, stars));
    bonuses_.push_back(end_bonus(variant, stars));
  }
}

template <int Side>
Survey Judge::survey(const Position<Side>& position, int saved_colour, Edge from) const {
  using Bits = Bitboard<Side>;
  Survey survey;
  auto& traits = survey.traits;
  std::array<int, colours + 1> counts{};
  Contacts<Side> contacts;
#pragma unroll
  for (int colour = 1; colour <= colours; ++colour) {
    const Bits own = position.of(colour);
    contacts.add(own);
    counts[colour] = own.count();
    traits[orphans] += counts[colour] == 1;
  }
  if (saved_colour == commonest) {
    saved_colour = std::max_element(counts.begin() + 1, counts.end()) - counts.begin();
  }
  const int saved_count = std::exchange(counts[saved_colour], 0);
  traits[saved_prize] = groups_[saved_count] * 0.01F;
  traits[second_prize] = groups_[std::ranges::max(counts)] * 0.01F;

  const Bits stars = position.stars();
  const Bits saved = position.of(saved_colour);
  const Bits rest = stars & ~saved;
  const Bits paired = contacts.under | contacts.under.up() | contacts.alongside;
  const Bits singles = rest & ~paired;
  const Bits hopeful = contacts.cornered | contacts.parted | contacts.parted.up().up();
  const Bits beneath = saved.and_below();
  // Euler's formula, which takes a ring for one piece too few.
  const auto count_pieces = [&](const Bits& of) {
    return (of & ~contacts.under).count() - (of & contacts.joins).count();
  };
  survey.stars = stars.count();
  survey.has_move = paired.any();
  traits[pieces] = count_pieces(rest);
  traits[lone] = singles.count();
  traits[near_miss] = (singles & hopeful).count();
  traits[stranded] = (singles & ~(hopeful | contacts.close)).count();
  traits[stuck] = (singles & ~rest.up().and_above()).count();
  traits[wedged] = (singles & beneath).count();
  traits[buried] = (rest & beneath).count();
  traits[others] = survey.stars - saved_count;
  traits[saved_pieces] = count_pieces(saved);
  traits[saved_lone] = (saved & ~paired).count();
  traits[saved_near_miss] = (saved & contacts.cornered & ~contacts.alongside).count();
  if (const uint32_t held = saved.columns(); held != 0) {
    traits[saved_gaps] = std::bit_width(held >> std::countr_zero(held)) - std::popcount(held);
  }
  traits[columns] = std::bit_width(stars.columns());
  traits[lag] = rest.column_sum();
  if (from == Edge::left) traits[lag] = (traits[others] * (traits[columns] - 1)) - traits[lag];
  return survey;
}

template Survey Judge::survey(const Position<16>&, int, Edge) const;
template Survey Judge::survey(const Position<32>&, int, Edge) const;

float Judge::estimate(const Survey& survey, const Weights& weights) {
  constexpr int full_board = 225;
  const float fullness = std::min(survey.stars, full_board) * (1.0F / full_board);
  // Four sums side by side, since the compiler may not reorder one.
  std::array<float, 4> sums{};
#pragma unroll
  for (int i = 0; i < trait_count; ++i) {
    const float weight = weights.empty[i] + (fullness * (weights.full[i] - weights.empty[i]));
    sums[i % 4] += weight * survey.traits[i];
  }
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

}  // namespace arcade::popstar::hint
