#include "server/ranks/tally.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "engine/match/game_info.h"
#include "server/store/schema.h"

namespace arcade::server {
namespace {

std::unique_ptr<Driver> empty_database() {
  auto db = open_sqlite(":memory:", Purpose::writing);
  migrate(*db);
  return db;
}

/// Few enough values that many tie, and far enough apart to differ in every digit.
rc::Gen<int64_t> any_merit() {
  return rc::gen::exec([] {
    const int64_t score = *rc::gen::element<int64_t>(0, 1, 255, 256, 65'535, 70'000, 1 << 24,
                                                     (int64_t{1} << 39) - 1, int64_t{1} << 39);
    const int32_t tiebreak = *rc::gen::element(0, 0, 1, 255, 256, 65'536, (1 << 23) - 1);
    return merit({.score = score, .tiebreak = tiebreak},
                 *rc::gen::element(Best::highest, Best::lowest));
  });
}

void change(Db& db, int64_t board, int64_t merit, int64_t count) {
  Tally tally(db);
  tally.add(board, merit, count);
  tally.save();
}

RC_GTEST_PROP(Tally, CountsTheEntriesAheadAsThoseComeAndGo, ()) {
  const auto db = empty_database();
  auto merits = *rc::gen::container<std::vector<int64_t>>(any_merit());
  for (const int64_t merit : merits) change(*db, 1, merit, 1);

  while (!merits.empty()) {
    const int64_t mine = *any_merit();
    const auto ahead = std::ranges::count_if(merits, [&](int64_t other) { return other > mine; });
    RC_ASSERT(Tally(*db).ahead_of(1, mine) == ahead);
    change(*db, 1, merits.back(), -1);
    merits.pop_back();
  }
  RC_ASSERT(db->number("SELECT count(*) FROM tallies") == 0);
}

RC_GTEST_PROP(Tally, ManyChangesAtOnceCountAsTheyDoOneByOne, ()) {
  const auto entries = *rc::gen::container<std::vector<std::pair<int64_t, int64_t>>>(
      rc::gen::pair(rc::gen::inRange<int64_t>(1, 4), any_merit()));
  const auto db = empty_database();
  const auto slow_db = empty_database();
  for (const int64_t count : {3, -2}) {
    Tally tally(*db);
    for (const auto& [board, merit] : entries) {
      tally.add(board, merit, count);
      change(*slow_db, board, merit, count);
    }
    tally.save();
  }

  for (const auto& [board, merit] : entries) {
    RC_ASSERT(Tally(*db).ahead_of(board, merit) == Tally(*slow_db).ahead_of(board, merit));
  }
}

TEST(Tally, AFullNodeHoldsMillionsOfTies) {
  const auto db = empty_database();
  for (int64_t score = 0; score < 256; ++score) {
    change(*db, 1, merit({.score = score}, Best::highest), 3'000'000);
  }

  EXPECT_EQ(Tally(*db).ahead_of(1, merit({.score = 5}, Best::highest)), 250 * 3'000'000);
  EXPECT_EQ(db->number("SELECT count(*) FROM tallies"), 1);
}

TEST(Tally, BoardsDoNotShareCounts) {
  const auto db = empty_database();
  change(*db, 1, merit({.score = 9}, Best::highest), 1);

  EXPECT_EQ(Tally(*db).ahead_of(1, 0), 1);
  EXPECT_EQ(Tally(*db).ahead_of(2, 0), 0);
}

}  // namespace
}  // namespace arcade::server
