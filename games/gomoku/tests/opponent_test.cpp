#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <thread>

#include "engine/headless/game.h"
#include "engine/testing/effort.h"
#include "headless/bot.h"
#include "opponent/search.h"
#include "positions.h"

namespace arcade::gomoku {
namespace {

/// A level as it plays, but for a tighter bound on work.
Level hurried(Level level, int64_t nodes = 600) {
  level.threat_nodes = std::min(level.threat_nodes, nodes / 2);
  level.nodes = std::min(level.nodes, nodes);
  level.memory_bits = std::min(level.memory_bits, 10);
  return level;
}

std::unique_ptr<Search> searched(const Rules::State& state, const Level& level, uint64_t seed = 0) {
  auto search = std::make_unique<Search>();
  search->begin(state, level, seed);
  search->think(level.nodes);
  return search;
}

Stone winner_of(Rules::State state, const Level& black, const Level& white, uint64_t seed) {
  Match<Rules> match{state};
  while (!match.over()) {
    const Level& level = match.state().turn == Stone::black ? black : white;
    if (!match.play({best_move(match.state(), level, seed)})) return Stone::none;
  }
  return match.state().winner;
}

bool wins_at(const Rules::State& state, Cell cell, Stone side) {
  return is_empty(state.board, cell) &&
         winning_row(state.board, cell, side, state.variant).length > 0;
}

RC_GTEST_PROP(Position, AgreesWithTheRulesAndWithAFreshCountAfterAnyMoves, (uint64_t seed)) {
  Rng rng{seed};
  Match<Rules> match{crowded(variants[seed % 3], seed, 30, Stone::black)};
  const auto kept = std::make_unique<Position>();
  const auto fresh = std::make_unique<Position>();
  kept->set(match.state());
  for (int i = 0; i < 12; ++i) {
    const Cell cell{rng.below(usual_side), rng.below(usual_side)};
    if (!is_empty(match.state().board, cell)) continue;
    kept->play(spot_of(cell));
    if (i % 3 == 0 || !match.play({cell})) kept->undo();
  }
  const Rules::State& state = match.state();
  fresh->set(state);

  RC_ASSERT(kept->hash() == fresh->hash());
  RC_ASSERT(kept->worth() == fresh->worth());
  int fives = 0;
  bool agrees = true;
  for (const Cell cell : state.board.cells()) {
    if (!is_empty(state.board, cell)) continue;
    const bool wins = wins_at(state, cell, state.turn);
    fives += wins;
    agrees &= wins == (kept->threat(mover, spot_of(cell)) == Threat::five);
    agrees &= kept->forbidden(spot_of(cell)) == (foul_at(state, cell) != Foul::none);
  }
  RC_ASSERT(agrees);
  RC_ASSERT(kept->count(mover, Threat::five) == fives);
}

RC_GTEST_PROP(Opponent, EveryLevelPlaysLegallyAndNeverMissesAWinOrABlock, (uint64_t seed)) {
  Rng rng{seed};
  const Variant variant = variants[rng.below(3)];
  const Stone side = rng.below(2) == 0 ? Stone::black : Stone::white;
  Match<Rules> match{crowded(variant, seed, rng.between(20, 60), side)};
  const Rules::State state = match.state();
  bool can_win = false;
  bool can_block = false;
  for (const Cell cell : state.board.cells()) {
    can_win |= wins_at(state, cell, side);
    can_block |= wins_at(state, cell, other(side)) && can_play(state, cell);
  }

  const Cell move = best_move(state, hurried(levels[rng.below(4)], 200), seed);

  RC_ASSERT(match.play({move}));
  RC_ASSERT(wins_at(state, move, side) == can_win);
  RC_ASSERT(can_win || wins_at(state, move, other(side)) == can_block);
}

TEST(Opponent, EveryLevelBlocksAnOpenThree) {
  const auto state = position(Variant::freestyle, {"", "", "", "...BBB", "....W"}, Stone::white);

  for (const Level& level : levels) {
    for (int seed = 0; seed < 4; ++seed) {
      const Cell move = best_move(state, hurried(level), seed);
      EXPECT_TRUE(move == (Cell{2, 3}) || move == (Cell{6, 3}));
    }
  }
}

TEST(Opponent, BlackPlaysElsewhereWhenItsOnlyBlockIsForbidden) {
  const auto state = position(Variant::renju, {"BBB.BB", "...W", "...W", "...W", "...W", "...B"});

  for (const Level& level : levels) {
    EXPECT_TRUE(Match<Rules>{state}.play({best_move(state, level, 0)}));
  }
}

TEST(Opponent, WhiteWinsByAFourThatBlackMayNotBlock) {
  const auto state =
      position(Variant::renju, {"BBB.BB", "", "...W", "...W", "...W", "...B"}, Stone::white);

  const auto search = searched(state, hurried(level_of(Rival::fox)));

  EXPECT_EQ(search->best(), (Cell{3, 1}));
  EXPECT_EQ(search->score(), won - 3);
}

TEST(Opponent, TheWinsThatTheThreatSearchClaimsHoldAgainstADeeperDefender) {
  constexpr Level attacker{
      .plies = 1, .nodes = 6000, .threat_nodes = 6000, .fours = 10, .memory_bits = 12};
  const Level defender = hurried(level_of(Rival::dragon), 1000);
  int long_wins = 0;
  for (int seed = 0; long_wins < effort(6, 200); ++seed) {
    ASSERT_LT(seed, effort(100, 4000)) << "it finds too few wins of nine plies or more";
    const auto state = crowded(variants[seed % 3], seed, 12, Stone::black);
    const int score = searched(state, hurried(attacker, 800))->score();
    if (!is_win(score) || won - score < 9) continue;
    ++long_wins;

    EXPECT_EQ(winner_of(state, attacker, defender, seed), Stone::black) << seed;
  }
}

TEST(Opponent, SlicingChangesNothingAndEverySliceIsShort) {
  const auto state = position(Variant::standard, {"", "...W", "..B", "....B.W"});
  const Level level = hurried(level_of(Rival::dragon), 8000);
  const auto whole = searched(state, level);
  const auto sliced = searched(crowded(Variant::renju, 1, 8, Stone::white), level);

  sliced->begin(state, level, 0);
  for (bool done = false; !done;) {
    const int64_t before = sliced->nodes();
    done = sliced->think(7);
    ASSERT_LT(sliced->nodes() - before, 500);
  }

  EXPECT_GE(whole->nodes(), level.nodes);
  EXPECT_EQ(sliced->nodes(), whole->nodes());
  EXPECT_EQ(sliced->best(), whole->best());
  EXPECT_EQ(sliced->score(), whole->score());
}

TEST(Opponent, EachLevelBeatsTheOneBelowEvenAsWhite) {
  // The top level is too slow for the quick run.
  for (int strong = 1; strong <= effort(2, 3); ++strong) {
    const int games = effort(2, 6);
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
      const auto state = position(Variant::freestyle, {"", "", ".......B", "", "", "......W"});
      const Level white = hurried(levels[strong], effort(5000, 1'000'000));
      wins += winner_of(state, levels[strong - 1], white, seed) == Stone::white;
    }
    EXPECT_GE(2 * wins, games) << strong;
  }
}

TEST(Referee, TheSeedVariesTheAnswersSoAMemorisedWinDoesNotRepeat) {
  const Game& game = *all_games().front();
  Match<Rules> learned{setup_of(Variant::freestyle, 1)};
  play_with_bot(game, learned);
  ASSERT_TRUE(learned.outcome().counts);

  std::vector<int> winning_seeds;
  for (int seed = 1; seed <= 12; ++seed) {
    Match<Rules> match{setup_of(Variant::freestyle, seed)};
    for (int i = 0; i < learned.state().moves.size(); i += 2) {
      const Line move = read_lines(Rules::write_move({learned.state().moves[i]}))->front();
      ASSERT_TRUE(referee_move(game, match, move, 0));
      ASSERT_FALSE(match.state().computer_to_move());
    }
    if (match.outcome().counts) winning_seeds.push_back(seed);
  }

  EXPECT_EQ(winning_seeds, std::vector{1});
}

TEST(Referee, ThreadsShareTheTablesAndGetTheSameAnswer) {
  const auto state = position(Variant::renju, {"", "...W", "..B", "....B"}, Stone::white);
  std::array<Cell, 4> answers;
  {
    std::vector<std::jthread> threads;
    threads.reserve(answers.size());
    for (Cell& answer : answers) {
      threads.emplace_back([&] { answer = Bot::oppose(state, setup_of(Variant::renju))->cell; });
    }
  }

  EXPECT_EQ(std::ranges::count(answers, best_move(state, level_of(Rival::panda), 0)), 4);
}

}  // namespace
}  // namespace arcade::gomoku
