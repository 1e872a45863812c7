#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "positions.h"

namespace arcade::gomoku {
namespace {

using testing::ElementsAre;
using testing::MatchesRegex;

std::vector<std::string> replies(const std::string& commands) {
  std::istringstream in("INFO timeout_turn 0\n" + commands);
  std::stringstream out;
  Notation::speak_protocol(in, out);
  std::vector<std::string> lines;
  for (std::string line; std::getline(out, line);) lines.push_back(line);
  return lines;
}

const auto a_move = MatchesRegex("[0-9]+,[0-9]+");

TEST(Gomocup, AnswersEachCommandAndStopsAtEnd) {
  EXPECT_THAT(replies("about\r\nSTART 20\r\nINFO folder C:\\棋\r\n\r\nBEGIN\r\nTURN 9,9\r\n"
                      "RESTART\r\nTURN 9,9\r\nSWAP2BOARD\r\nEND\r\nABOUT\r\n"),
              ElementsAre(MatchesRegex("name=\".+\", version=\".+\""), "OK", "10,10", a_move, "OK",
                          a_move, "UNKNOWN there is no command 'swap2board'"));
}

TEST(Gomocup, RefusesWhatCannotBeAndCarriesOn) {
  EXPECT_THAT(replies("BEGIN\nSTART 99\nSTART 15\nBEGIN\nTURN 7,7\nTURN 15,0\nTURN x\n"
                      "BOARD\n1,1,1\n1,1,2\n2,2,2\nDONE\nBOARD\n1,1\nDONE\nBOARD\nDONE\n"),
              ElementsAre("ERROR START comes first", "ERROR a board's side is from 5 to 20", "OK",
                          "7,7", "ERROR 7,7 is taken", "ERROR 15,0 is off the board",
                          "ERROR expected 'TURN x,y', found 'turn x'", "ERROR 1,1 is taken",
                          "ERROR expected 'x,y,1', 'x,y,2' or 'DONE', found '1 1'", "7,7"));
}

TEST(Gomocup, TakesStonesBackAndPlaysOnARectangle) {
  EXPECT_THAT(replies("RECTSTART 20,4\nRECTSTART 20,5\nBEGIN\nTURN 0,5\nTAKEBACK 0,0\n"
                      "TAKEBACK 10,2\nTURN 10,2\n"),
              ElementsAre("ERROR a board's side is from 5 to 20", "OK", "10,2",
                          "ERROR 0,5 is off the board", "ERROR 0,0 has no stone", "OK", a_move));
}

TEST(Gomocup, TheRuleAndTheColourDecideWhetherSixWin) {
  const auto makes_six = [](int rule, std::string_view extra_stone) {
    const std::string board =
        "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\n9,9,2\n";
    return replies(str("START 15\nINFO rule ", rule, "\nBOARD\n", board, extra_stone, "DONE\n"))[1];
  };

  EXPECT_EQ(makes_six(0, ""), "3,0");
  EXPECT_EQ(makes_six(1, ""), "4,9");
  EXPECT_EQ(makes_six(4, ""), "4,9");
  EXPECT_EQ(makes_six(4, "14,14,2\n"), "3,0");
}

// With a whole hour for the turn, this would not end if it ignored the match's clock.
TEST(Gomocup, ASpentMatchClockOverridesTheTimeForATurn) {
  for (const std::string_view clock : {"timeout_match 20", "time_left 0"}) {
    EXPECT_THAT(replies(str("START 15\nINFO timeout_turn 3600000\nINFO ", clock, "\nTURN 0,0\n")),
                ElementsAre("OK", a_move));
  }
}

TEST(Hint, IsTheBestMoveForTheSideToMoveOrNothingOnceTheGameIsOver) {
  const auto hint = [](std::string_view text) {
    return *Notation::hint(*read_lines(text), setup_of({}), 0);
  };

  EXPECT_THAT(hint("turn B\nBB.BB\nWWWW."), ElementsAre("2 0"));
  EXPECT_THAT(hint("turn W\nBB.BB\nWWWW."), ElementsAre("4 1"));
  EXPECT_THAT(hint("BBBBB\nWWWW."), ElementsAre());
}

}  // namespace
}  // namespace arcade::gomoku
