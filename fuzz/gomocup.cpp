// An input is all that a Gomocup manager says to `arcade gomocup`.

#include <algorithm>
#include <sstream>

#include "engine/headless/game.h"
#include "fuzz/fuzzer.h"

namespace arcade::fuzz {

std::vector<std::string> seeds() {
  return {
      "START 15\nBEGIN\nTURN 0,0\nTURN 14,14\nRESTART\nTURN 7,7\nEND\n",
      "ABOUT\r\nSTART 20\r\nINFO rule 1\r\nINFO max_memory 70000000\r\nTURN 19,0\r\n",
      "START 5\nINFO timeout_match 1000\nINFO time_left 90\nINFO timeout_turn 30\nBEGIN\n",
      "START 9\nBEGIN\nTAKEBACK 4,4\nRECTSTART 9,6\nINFO folder C:\\x\nTURN 8,5\n",
      "INFO rule 4\nSTART 15\nBOARD\n7,7,1\n0,0,2\n7,8,1\n0,2,2\n8,6,1\n0,4,2\nDONE\nTURN 1,1\n"};
}

void feed(std::string_view input) {
  // No time to think, however much the input allows: every key that gives any has a `_`.
  constexpr std::string_view hurry = "INFO timeout_turn 0\n";
  std::stringstream orders;
  orders << hurry;
  std::istringstream lines{std::string(input)};
  for (std::string line; std::getline(lines, line);) {
    orders << line << '\n' << (line.find('_') == std::string::npos ? "" : hurry);
  }

  std::stringstream replies;
  (*find_game("gomoku"))->speak_protocol(orders, replies);
  for (std::string reply; std::getline(replies, reply);) {
    expect(std::ranges::all_of(reply, [](char c) { return c >= ' ' && c <= '~'; }));
    expect(reply == "OK" || reply.starts_with("ERROR ") || reply.starts_with("UNKNOWN ") ||
           reply.starts_with("name=") || read_lines(reply)->front().cell());
  }
}

}  // namespace arcade::fuzz
