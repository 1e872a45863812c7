#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "play.h"

namespace arcade::blocks {
namespace {

TEST(Notation, APositionReadsTheSameHoweverItWasSaved) {
  const Rules::State clean = on("piece T R 3 5/next IOT/#........./##.#######");

  EXPECT_EQ(on("\xEF\xBB\xBFNEXT i o t \r\n\r\nPiece\tt\tr\t3\t5\r\n #.........\t\r\n##.#######"),
            clean);
}

TEST(Notation, AnEmptyPositionIsTheStartOfARound) { EXPECT_EQ(on(""), Match<Rules>().state()); }

TEST(Notation, RaggedAndImpossiblePositionsAreRefusedWithTheirLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"next I//#......../#.........", "line 3: this row has 9 cells"},
      {"#........./#........", "line 2: this row has 9 cells"},
      {"#..........", "line 1: a board is at most 10 wide"},
      {repeat("#........./", 41), "line 41: a board is at most"},
      {"#...x.....", "line 1: 'x' is not one of"},
      {"#........./##########", "line 2: this row is full"},
      {"/piece O 0 0 0/#.........", "line 2: the piece overlaps"},
      {"piece O 0 9 0", "line 1: the piece is outside"},
      {"piece O 0 2147483647 0", "line 1: the piece is outside"},
      {"piece O 0 0 -2147483648", "line 1: the piece is outside"},
      {"piece IO 0 0 0", "line 1: expected pieces from"},
      {"piece T 1 0 0", "line 1: expected the state"},
      {"piece T 0 0", "line 1: expected 'piece KIND"},
      {"next IOX", "line 1: expected pieces from"},
      {"next I/next O", "line 2: this is a second 'next'"},
      {"next " + repeat("I", 1001), "line 1: at most 1000"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(read(text).error().detail, testing::StartsWith(message));
  }
}

TEST(Notation, AnUnknownMoveIsRefusedWithItsLine) {
  const auto lines = read_lines("\nup\nleft 2");
  for (const Line& line : *lines) {
    EXPECT_THAT(Notation::read_move(line).error().detail,
                testing::StartsWith(str("line ", line.number, ": expected left")));
  }
}

TEST(Notation, TheReportGivesThePieceWithYUpward) {
  JsonWriter out;

  Notation::report(on("piece O 0 1 2/next IOTJL/........../#........."), out);

  EXPECT_EQ(out.finish(),
            R"({"position":["#........."],"lines":0,)"
            R"("piece":[[1,2],[2,2],[1,3],[2,3]],"next":"IOTJL","held":"","level":1})");
}

}  // namespace
}  // namespace arcade::blocks
