// Learns the opponent's weights from COUNT games against itself, and prints a new
// `opponent/weights.h`.
//
//   gomoku_learn COUNT NODES SEED
//
// A position's worth is fitted to what the search went on to find, and a move's promise to which
// move the search chose. Each run starts from the weights that it was built with.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <memory>
#include <numeric>

#include "opponent/weights.h"
#include "self_play.h"

namespace arcade::gomoku {
namespace {

/// Where each table starts in the one vector that holds them all.
enum Table : uint16_t {
  moving = 0,
  waiting = moving + feature_count,
  attack = waiting + feature_count,
  defence = attack + feature_count,
  standing = defence + feature_count,
  nearness = standing + weights::standing.size(),
  weight_count = nearness + weights::nearness.size(),
};

void for_each_table(auto&& visit) {
  visit("moving", moving, weights::moving);
  visit("waiting", waiting, weights::waiting);
  visit("attack", attack, weights::attack);
  visit("defence", defence, weights::defence);
  visit("standing", standing, weights::standing);
  visit("nearness", nearness, weights::nearness);
}

using Vector = std::array<float, weight_count>;
using Features = std::vector<uint16_t>;

struct Lesson {
  Features position;            ///< Empty if its worth teaches nothing.
  float chance = 0;             ///< Of the side to move winning.
  std::vector<Features> moves;  ///< The chosen one first.
  bool followed = true;         ///< Whether the game went on with the chosen move.
};

float logistic(float x) { return 1 / (1 + std::exp(-x)); }

void add_point(Features& out, Table table, const Position& position, Role role, Spot spot) {
  for (const int feature :
       features_of(position.crossing(role, spot), position.threat(role, spot))) {
    out.push_back(table + feature);
  }
}

Lesson study(const Rules::State& state, const Search& search, Position& position) {
  Lesson lesson{.chance = logistic(search.score() / 128.0F)};
  position.set(state);
  // The search never asks what a position is worth when a win is this near.
  if (search.nodes() < 100) return lesson;
  position.empty().for_each([&](Spot spot) {
    add_point(lesson.position, moving, position, mover, spot);
    add_point(lesson.position, waiting, position, waiter, spot);
  });
  lesson.position.push_back(standing + standing_feature(position));
  if (is_loss(search.score())) return lesson;

  Moves moves;
  list_moves(position, moves);
  for (const Move move : moves) {
    Features& features = lesson.moves.emplace_back();
    add_point(features, attack, position, mover, move.spot);
    add_point(features, defence, position, waiter, move.spot);
    for (const Role role : {mover, waiter}) {
      features.push_back(nearness + nearness_feature(position, role, move.spot));
    }
    if (move.spot == spot_of(search.best())) std::swap(features, lesson.moves[0]);
  }
  return lesson;
}

/// One game from a random opening, with some careless moves, since a search meets many.
std::vector<Lesson> play_game(Variant variant, const Level& level, Rng& rng) {
  const auto search = std::make_unique<Search>();
  const auto position = std::make_unique<Position>();
  Rules::State state = random_opening(variant, rng.between(3, 8), rng);

  std::vector<Lesson> lessons;
  while (!state.over && state.moves.size() < 90) {
    search->carry_on(state, level, rng.next());
    search->think(level.nodes);
    // A forced move has no score of its own.
    Lesson& lesson = lessons.emplace_back(study(state, *search, *position));
    if (search->nodes() == 0) lesson.chance = NAN;
    lesson.followed = rng.below(is_win(search->score()) ? 3 : 10) > 0 || search->nodes() == 0;
    place_stone(state, lesson.followed ? search->best()
                                       : best_move(state, level_of(Rival::chick), rng.next()));
  }

  // Hindsight corrects each score, as far back as the moves were the search's own.
  float later = state.winner == Stone::none ? 0.5F : 1;
  for (int i = static_cast<int>(lessons.size()) - 1; i >= 0; --i) {
    float& chance = lessons[i].chance;
    if (lessons[i].followed) chance = std::isnan(chance) ? later : std::lerp(chance, later, 0.7F);
    later = 1 - chance;
  }
  return lessons;
}

float sum(const Vector& model, const Features& features) {
  float total = 0;
  for (const int feature : features) total += model[feature];
  return total;
}

/// Adds the gradient of the lesson's cross-entropy, and gives its two losses.
std::pair<float, float> criticise(const Vector& model, const Lesson& lesson, Vector& gradient) {
  const float error =
      lesson.position.empty() ? 0 : logistic(sum(model, lesson.position)) - lesson.chance;
  for (const int feature : lesson.position) gradient[feature] += error;

  std::vector<float> odds;
  odds.reserve(lesson.moves.size());
  for (const Features& move : lesson.moves) odds.push_back(std::exp(sum(model, move)));
  const float total = std::reduce(odds.begin(), odds.end());
  for (size_t i = 0; i < odds.size(); ++i) {
    for (const int feature : lesson.moves[i]) gradient[feature] += (odds[i] / total) - (i == 0);
  }
  return {error * error, odds.empty() ? 0 : std::log(total / odds[0])};
}

/// Adam, with a rate that falls to nothing and a slight pull towards zero.
void fit(Vector& model, std::vector<Lesson>& lessons, Rng& rng) {
  constexpr int epochs = 8;
  constexpr int batch = 128;
  Vector gradient{};
  Vector mean{};
  Vector square;
  square.fill(1);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    rng.shuffle(lessons);
    float worth_loss = 0;
    float move_loss = 0;
    for (int seen = 0; const Lesson& lesson : lessons) {
      const auto [worth, move] = criticise(model, lesson, gradient);
      worth_loss += worth / lessons.size();
      move_loss += move / lessons.size();
      if (++seen % batch != 0) continue;
      for (int i = 0; i < weight_count; ++i) {
        const bool summed_often = i < attack;
        const float slope = gradient[i] + ((summed_often ? 0.2F : 0.01F) * model[i]);
        mean[i] = std::lerp(mean[i], slope, 0.1F);
        square[i] = std::lerp(square[i], slope * slope, 0.01F);
        const float rate = (summed_often ? 0.002F : 0.01F) * std::pow(0.6F, epoch);
        model[i] -= rate * mean[i] / (std::sqrt(square[i]) + 0.01F);
      }
      gradient = {};
    }
    std::cerr << "worth " << worth_loss << ", move " << move_loss << '\n';
  }
}

void print(const Vector& model) {
  std::cout << "#pragma once\n\n#include <array>\n#include <cstdint>\n\n"
               "// Written by tools/learn.cpp, in 1/1024 of a unit of log odds. `features_of`,\n"
               "// `standing_feature` and `nearness_feature` give the indexes.\n\n"
               "namespace arcade::gomoku::weights {\n\n";
  for_each_table([&](const char* name, Table start, const auto& table) {
    std::cout << "inline constexpr std::array<int16_t, " << table.size() << "> " << name;
    for (size_t i = 0; i < table.size(); ++i) {
      std::cout << (i == 0 ? "{" : ", ") << std::lround(1024 * model[start + i]);
    }
    std::cout << "};\n\n";
  });
  std::cout << "}  // namespace arcade::gomoku::weights\n";
}

void learn(int64_t games, int64_t nodes, Rng rng) {
  const Level level{60, nodes, nodes / 8, 8, 4, 14};
  std::vector<Lesson> lessons;
  for (int game = 0; game < games; ++game) {
    for (Lesson& lesson : play_game(static_cast<Variant>(game % 4 % 3), level, rng)) {
      if (!lesson.position.empty()) lessons.push_back(std::move(lesson));
    }
  }
  std::cerr << lessons.size() << " positions\n";

  Vector model{};
  for_each_table([&](const char*, Table start, const auto& table) {
    std::ranges::transform(table, &model[start], [](int weight) { return weight / 1024.0F; });
  });
  fit(model, lessons, rng);
  print(model);
}

}  // namespace
}  // namespace arcade::gomoku

int main(int argc, char** argv) {
  return arcade::gomoku::run_tool({argv, argv + argc}, arcade::gomoku::learn);
}
