// What Minesweeper's browser tests need to read the board off the screen and to play on it.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

import { scratchFolder } from '../../../e2e/support/processes.js';
import { arcadeBinary } from '../../../e2e/support/server.js';

/** In the order of the rules' `Tile`. `m` is a mine that is shown, and `x` a wrong flag. */
const symbols = '#F?*mx012345678';
const positionFile = `${scratchFolder()}/position.txt`;

export const indexOf = ({ size }, [x, y]) => y * size[0] + x;
export const tileAt = (game, cell) => symbols[game.tiles[indexOf(game, cell)]];

/** Every cell that shows one of these symbols. */
export function cellsShowing(game, shown) {
  const cells = game.tiles.map((_, i) => [i % game.size[0], Math.floor(i / game.size[0])]);
  return cells.filter((cell) => shown.includes(tileAt(game, cell)));
}

/** Where a cell is on the screen, however the board is zoomed or turned. */
export function placeOf({ corners: [origin, right, down], size }, [x, y]) {
  return origin.map(
    (at, i) => at + ((right[i] - at) * x) / (size[0] - 1) + ((down[i] - at) * y) / (size[1] - 1),
  );
}

/** The cell that `arcade hint` would reveal, told only what is on the screen. */
export function hint(game) {
  const rows = game.tiles
    .map((tile) => symbols[tile])
    .join('')
    .match(RegExp(`.{${game.size[0]}}`, 'g'));
  writeFileSync(positionFile, [`mines ${game.mines}`, ...rows].join('\n'));
  const printed = execFileSync(arcadeBinary, ['hint', 'minesweeper', '--position', positionFile]);
  return JSON.parse(printed).moves.at(-1).split(' ').slice(1).map(Number);
}

/** The game, once the referee has answered everything. */
export async function answered(page) {
  return (await page.until(({ game }) => game?.pending === 0, { stepMs: 17 })).game;
}

/** Reveals hinted cells until the round ends, or at most `moves` of them. */
export async function followHints(page, moves = Infinity) {
  let game = await answered(page);
  for (; !game.over && moves > 0; moves--) {
    await page.tap(placeOf(game, hint(game)));
    game = await answered(page);
  }
  return game;
}
