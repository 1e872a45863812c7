#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/match/match.h"
#include "engine/testing/effort.h"
#include "headless/bot.h"
#include "headless/notation.h"
#include "hint/layer.h"
#include "hint/solver.h"

namespace arcade::popstar::hint {
namespace {

Board read_board(std::string_view text) {
  return Notation::read_position(*read_lines(text), {})->board;
}

/// Of any shape, with few colours so that groups are large, and with bombs and stones.
Board odd_board(Rng& rng, Cell largest) {
  const int width = rng.between(1, largest.x);
  Board board = Board::of_size({width, rng.between(1, largest.y)});
  const int palette = rng.between(2, colours);
  for (Star& star : board.items) star.code = static_cast<uint8_t>(rng.between(1, palette));
  for (int i = 0; i < max_bombs; ++i)
    board.items[rng.below(board.items.size())].code |= Star::bomb_bit;
  for (int i = 0; i < max_stones; ++i)
    board.items[rng.below(board.items.size())].code = Star::stone_code;
  Events<Event> unseen;
  settle(board, unseen);
  return board;
}

Line solve(Variant variant, const Board& board, Solver::Budget budget, int64_t slice = 5000) {
  Solver solver(variant, board, budget);
  while (!solver.think(slice)) continue;
  return solver.best();
}

int32_t most_points(const Rules::State& state) {
  int32_t best = state.score;
  Cells group;
  for (const Cell cell : state.board.cells()) {
    find_group(state.board, cell, group);
    const auto earlier = [&](Cell other) {
      return state.board.index_of(other) < state.board.index_of(cell);
    };
    if (group.empty() || std::ranges::any_of(group, earlier)) continue;
    Match<Rules> match{state};
    match.play({cell});
    best = std::max(best, most_points(match.state()));
  }
  return best;
}

template <int Side>
void expect_moves_as_the_rules_do(uint64_t seed, Cell largest) {
  Rng rng{seed};
  Match<Rules> match{Rules::on_board(Variant::levels, odd_board(rng, largest))};
  const Board& board = match.state().board;
  Position<Side> position(board);
  for (int moves = rng.below(effort(12, 200)); moves > 0 && !match.over(); --moves) {
    Cell cell{rng.below(board.size.x), rng.below(board.size.y)};
    while (cell.y < board.size.y && !match.play({cell})) ++cell.y;
    if (cell.y == board.size.y) continue;
    position = position.after(position.group_at((cell.x * Side) + board.size.y - 1 - cell.y));
  }

  RC_ASSERT(position == Position<Side>(board));
  RC_ASSERT(position.paired().any() == !match.over());
}

RC_GTEST_PROP(Hint, SmallBitboardsMoveAsTheRulesDo, (uint64_t seed)) {
  expect_moves_as_the_rules_do<16>(seed, {16, 15});
}

RC_GTEST_PROP(Hint, LargeBitboardsMoveAsTheRulesDo, (uint64_t seed)) {
  expect_moves_as_the_rules_do<32>(seed, {max_side, max_side});
}

RC_GTEST_PROP(Hint, ALayerKeepsTheMostPromisingAndTheEarlierOfEquals,
              (const std::vector<uint8_t>& draws)) {
  struct Entry {
    float promise;
    size_t order;
    bool operator==(const Entry&) const = default;
  };
  const size_t width = *rc::gen::inRange(1, 8);
  Layer<Entry> layer;
  std::vector<Entry> all;
  for (const uint8_t draw : draws) {
    all.push_back({static_cast<float>(draw % 16), all.size()});
    if (layer.admits(all.back().promise)) layer.add(all.back(), width);
  }
  std::ranges::sort(all, {}, [](Entry entry) { return std::pair(-entry.promise, entry.order); });
  all.resize(std::min(width, all.size()));
  std::ranges::sort(all, {}, &Entry::order);

  RC_ASSERT(layer.take(width) == all);
}

TEST(Hint, TheJudgeCountsWhatIsInTheWayOfTheSavedColour) {
  const Position<16> position(read_board("1..1\n2.21\n1323\n1453"));

  const Survey survey = Judge(Variant::samegame).survey(position, 1, Edge::left);

  EXPECT_EQ(survey.stars, 13);
  EXPECT_EQ(survey.traits[pieces], 6);
  EXPECT_EQ(survey.traits[lone], 4);
  EXPECT_EQ(survey.traits[wedged], 1);
  EXPECT_EQ(survey.traits[buried], 3);
  EXPECT_EQ(survey.traits[saved_pieces], 3);
  EXPECT_EQ(survey.traits[saved_gaps], 2);
  EXPECT_EQ(survey.traits[orphans], 2);
  EXPECT_EQ(survey.traits[lag], 3 + (2 * 2) + 3);
  EXPECT_EQ(Judge(Variant::samegame).survey(position, 1, Edge::right).traits[lag],
            2 + (3 * 2) + (2 * 3));
}

TEST(Hint, OnAnyBoardTheLineIsLegalEndsTheBoardAndScoresWhatItSays) {
  Rng rng{1};
  for (int round = 0; round < effort(12, 600); ++round) {
    const auto variant = static_cast<Variant>(round % 3);
    const Board board = odd_board(rng, round % 7 == 0 ? Cell{max_side, max_side} : Cell{10, 10});
    const Line line = solve(variant, board, {.nodes = 1000});

    Match<Rules> match{Rules::on_board(variant, board)};
    for (const Cell move : line.moves) ASSERT_TRUE(match.play({move}));

    EXPECT_TRUE(match.over());
    EXPECT_EQ(match.outcome().score, line.points);
  }
}

TEST(Hint, ASmallBoardIsSolvedOutrightWithoutUsingUpTheBudget) {
  Rng rng{2};
  for (int round = 0; round < effort(6, 300); ++round) {
    const auto variant = static_cast<Variant>(round % 3);
    const Board board = deal(4, 0, 0, rng);

    const Line line = solve(variant, board, {.nodes = INT64_MAX, .bytes = 2 << 20});

    EXPECT_EQ(line.points, most_points(Rules::on_board(variant, board)));
  }
}

TEST(Hint, TheSizeOfTheSlicesDoesNotChangeTheLine) {
  Rng rng{3};
  const Board board = deal(10, 3, 5, rng);

  EXPECT_EQ(solve(Variant::levels, board, {.nodes = 5000}, 7).moves,
            solve(Variant::levels, board, {.nodes = 5000}, 1'000'000).moves);
}

TEST(Hint, ItScoresFarMoreThanASensiblePlayerInEveryMode) {
  for (int mode = 0; mode < std::ssize(modes); ++mode) {
    int64_t solved = 0;
    int64_t played = 0;
    for (int seed = 1; seed <= effort(1, 20); ++seed) {
      const Rules::State dealt = Match<Rules>(usual_setup(Rules::info, mode, seed)).state();
      Match<Rules> match{Rules::on_board(dealt.variant, dealt.board)};
      for (Bot bot(seed); !match.over();) match.play(*bot.next(match.state()));
      played += match.outcome().score;
      solved += solve(dealt.variant, dealt.board, {.nodes = 8000}).points;
    }

    EXPECT_GT(solved, played * 4 / 3) << modes[mode].name;
  }
}

TEST(Hint, TheNotationGivesTheWholeLineEvenWithNoTimeAndNoMovesForADeadBoard) {
  const auto hint = [](std::string_view text) {
    return *Notation::hint(*read_lines(text), usual_setup(Rules::info, 2), 0);
  };

  EXPECT_EQ(hint("121\n121"), (std::vector<std::string>{"1 1", "0 1"}));
  EXPECT_EQ(hint("12\n21"), std::vector<std::string>{});
}

}  // namespace
}  // namespace arcade::popstar::hint
