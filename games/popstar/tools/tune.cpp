// Improves the solver's weights on boards that it deals itself, and prints them for hint/taste.cpp.
//
//   popstar_tune samegame|classic BOARDS WIDTH
//
// Each board is searched twice, with all weights nudged at random one way and then the opposite
// way, and the weights move toward whichever scored more (simultaneous perturbation).

#include <cmath>
#include <iostream>

#include "engine/core/pack.h"
#include "hint/beam.h"

namespace arcade::popstar::hint {
namespace {

using Numbers = std::array<float, sizeof(Taste) / sizeof(float)>;

int32_t points_with(const Numbers& numbers, const Board& board, const Judge& judge, int width) {
  const Plan plan{width, colours_by_count(board)[0], std::bit_cast<Taste>(numbers)};
  const auto beam = Beam::start(board, judge, plan);
  int64_t nodes = INT64_MAX;
  beam->search(nodes);
  return beam->line().points;
}

Numbers tune(Variant variant, int boards, int width) {
  const Judge judge(variant);
  const bool samegame = variant == Variant::samegame;
  const float least_nudge = samegame ? 1 : 4;
  const float points_per_nudge = samegame ? 30'000 : 60'000;
  auto numbers = std::bit_cast<Numbers>(Taste::of(variant));
  Rng rng{hash_of(boards, width)};
  const int boards_per_report = std::max(1, boards / 5);
  int64_t total = 0;
  for (int done = 1; done <= boards; ++done) {
    Numbers more = numbers;
    Numbers less = numbers;
    for (size_t i = 0; i < numbers.size(); ++i) {
      const float nudge = (least_nudge + (0.2F * std::abs(numbers[i]))) * (2 * rng.below(2) - 1);
      more[i] += nudge;
      less[i] -= nudge;
    }
    const Board board = deal(samegame ? 15 : 10, 0, 0, rng);
    const int32_t with_more = points_with(more, board, judge, width);
    const int32_t with_less = points_with(less, board, judge, width);
    const float eagerness = 2.0F * (boards - done) / boards;
    const float step = eagerness * (with_more - with_less) / points_per_nudge;
    for (size_t i = 0; i < numbers.size(); ++i) numbers[i] += step * (more[i] - numbers[i]);

    total += with_more + with_less;
    if (done % boards_per_report != 0) continue;
    std::cerr << done << " boards: " << total / (2 * boards_per_report) << " points each\n";
    total = 0;
  }
  return numbers;
}

void print(const Numbers& numbers) {
  for (size_t i = 0; i < numbers.size(); ++i) {
    const char* opening = i % (2 * trait_count) == 0 ? "{{" : i % trait_count == 0 ? "{" : "";
    const size_t next = i + 1;
    const char* ending = next % (2 * trait_count) == 0 ? "}}" : next % trait_count == 0 ? "}" : "";
    std::cout << opening << std::round(numbers[i] * 10) / 10 << ending << ", ";
  }
  std::cout << '\n';
}

}  // namespace
}  // namespace arcade::popstar::hint

int main(int argc, char** argv) {
  using namespace arcade::popstar;
  const auto mode = Rules::info.find_mode(argc == 4 ? argv[1] : "");
  const auto boards = arcade::parse_unsigned(argc == 4 ? argv[2] : "");
  const auto width = arcade::parse_unsigned(argc == 4 ? argv[3] : "");
  if (!mode || !boards || !width || *width == 0) {
    std::cerr << "usage: popstar_tune samegame|classic BOARDS WIDTH\n";
    return 2;
  }
  hint::print(hint::tune(static_cast<Variant>(*mode), *boards, *width));
}
