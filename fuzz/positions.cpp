// An input is `GAME MODE`, a position or none, a line `=`, and moves, as `arcade play` takes them.

#include <algorithm>

#include "engine/match/playback.h"
#include "fuzz/fuzzer.h"
#include "fuzz/round_text.h"

namespace arcade::fuzz {

std::vector<std::string> seeds() {
  std::vector<std::string> all{
      "popstar classic\n1..\n12.\n225\n=\n0 0\n1 1\n0 2\n",
      "popstar samegame\r\n1122334455\r\n5544332211\r\n=\r\n0,0\r\n9,1\r\n-1 2147483647\r\n",
      "popstar levels\n=\n0 0\n4 4\n9 9\n",
      "2048 classic\n2 2 4 .\n. 8 8 0\n1024 1024 . .\n65536 65536 2 4\n=\nleft\nUP\nright\ndown\n",
      "minesweeper expert\n*...\n....\n..**\n=\nreveal 3 0\nflag 0 0\nchord 1 0\nreveal 2 2\n",
      "minesweeper beginner-no-guess\n=\nquestion 1 1\nreveal 4 4\nflag 0 0\nchord 4 4\n",
      "gomoku freestyle\nturn W\nBBBB.\nWWWW.\n.....\n=\n4 1\n4 0\n",
      "gomoku renju\n........\n...B....\n...B....\n.BB..BB.\n........\n...B..W.\n=\n3 3\n4 3\n",
      "gomoku standard\n=\n7 7\n7 8\n14 14\n15 0\n",
      "blocks sprint\npiece T 0 3 19\nnext IOT\n##...#####\n###.######\n=\ncw\nleft\nhold\nhard\n",
      "blocks endless\n=\nccw\nright\nsoft\nhard\nhard\n"};
  for (const Game* game : all_games()) all.push_back(str(game->info().id, "\n=\nresign\n"));
  return all;
}

void feed(std::string_view input) {
  const auto text = RoundText::read(input);
  if (!text) return;
  const Game& game = text->game;
  const auto parting = std::ranges::find(text->lines, std::vector<std::string>{"="}, &Line::words);
  const Lines position(text->lines.begin(), parting);
  const bool dealt = position.empty() || !game.read_position;
  const auto started =
      dealt ? game.rulebook.start(text->setup) : game.read_position(position, text->setup);
  if (!started) return expect_line_named(started.error());

  AnyMatch& match = **started;
  for (const Line& move : Lines(parting, text->lines.end())) {
    if (&move == &*parting) continue;
    const uint64_t before = match.hash();
    const auto played = play_move(game, match, move);
    if (!played) expect_line_named(played.error());
    if (!played || !*played) expect(match.hash() == before);
  }
  JsonWriter out;
  if (game.report) game.report(match, out);
  if (game.report_seen) game.report_seen(match, out);
  if (dealt) expect((*replay_match(game.rulebook, match.replay()))->hash() == match.hash());
}

}  // namespace arcade::fuzz
