// An input is `GAME MODE` and a position, as `arcade hint` takes it.

#include "engine/core/grid.h"
#include "engine/core/rng.h"
#include "fuzz/fuzzer.h"
#include "fuzz/round_text.h"

namespace arcade::fuzz {
namespace {

std::string scattered(std::string_view symbols, Cell size) {
  Rng rng{1};
  std::string rows;
  for (const Cell cell : CellRange{size}) {
    rows += symbols[rng.below(symbols.size())];
    if (cell.x == size.x - 1) rows += '\n';
  }
  return rows;
}

}  // namespace

std::vector<std::string> seeds() {
  return {str("popstar samegame\n", scattered("12345", {30, 12})),
          str("minesweeper\nmines 120\n", scattered("#########12", {30, 16})),
          str("gomoku renju\n", scattered("......BW", {20, 20})),
          "popstar classic\n1..\n12.\n225\n",
          "popstar levels\n1\n1\n2\n2\n1\n",
          "2048 classic\n2 2 4 .\n. 8 8 0\n1024 1024 . .\n32768 32768 2 4\n",
          "2048 classic\n2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 8 8\n",
          "minesweeper\nmines 3\n#100\n#221\n####\n",
          "minesweeper\nmines 12\n########\n#2##3#F#\n########\n?##1##2#\n########\n",
          "gomoku freestyle\nturn W\nBBB..\nWWW..\n.....\n",
          "gomoku standard\nBB.BBB.\n.WWW...\n.......\n",
          "gomoku renju\n........\n...B....\n...B..W.\n.BB..BB.\n....W...\n...B..W.\n"};
}

void feed(std::string_view input) {
  const auto text = RoundText::read(input);
  if (!text || !text->game.hint) return;
  const Game& game = text->game;
  const auto moves = game.hint(text->lines, text->setup, 0.001);
  if (!moves) return expect_line_named(moves.error());

  // Where the position hides nothing, the advice can be followed, and there is some until the end.
  const auto match = game.read_position(text->lines, text->setup);
  if (!match) return;
  expect(moves->empty() == (*match)->over());
  for (const std::string& move : *moves) {
    expect(*play_move(game, **match, read_lines(move)->front()));
  }
}

}  // namespace arcade::fuzz
