// Plays two Gomocup engines against each other, each opening once with each colour, and prints the
// first engine's results. `arcade play` referees, and an illegal or forbidden move loses.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { GomocupEngine } from './gomocup-engine.js';

/** @typedef {import('./gomocup-engine.js').Point} Point */

const usage = `usage: node bench/strength/gomocup-match.js FIRST SECOND [options]
  FIRST, SECOND    paths of engines, with any arguments: "build/bin/arcade gomocup"
  --games N        an even number; 100 unless given
  --ms N           the time for a move; 100 unless given
  --second-ms N    the second engine's, if it differs
  --rule NAME      freestyle (the default), standard or renju
  --openings FILE  one a line, as "x,y x,y ..."; gomoku-openings.txt unless given`;

/** @type {Record<string, number>} */
const ruleNumbers = { freestyle: 0, standard: 1, renju: 4 };
/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'gomocup-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** @param {string} rule @param {Point[]} moves */
function referee(rule, moves) {
  const file = join(scratch, 'moves.txt');
  writeFileSync(file, moves.join('\n'));
  const args = ['play', 'gomoku', '--mode', rule, '--moves', file];
  return JSON.parse(execFileSync(beside('../../build/bin/arcade'), args).toString());
}

/**
 * @param {GomocupEngine[]} sides Black, then White.
 * @param {Point[]} opening @param {string} rule
 * @returns {Promise<number>} Black's points.
 */
async function playGame(sides, opening, rule) {
  const moves = [...opening];
  if (referee(rule, moves).ignored > 0) throw new Error(`illegal opening: ${moves.join(' ')}`);
  for (const engine of sides) await engine.newGame(ruleNumbers[rule]);
  for (;;) {
    const mover = moves.length % 2;
    moves.push(await sides[mover].move(moves));
    const { ignored, over, winner } = referee(rule, moves);
    if (ignored > 0) {
      console.error(`${sides[mover].command} lost by an illegal move: ${moves.join(' ')}`);
      return mover;
    }
    if (over) return winner === null ? 0.5 : 1 - mover;
  }
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[][]} pairs The first engine's points as Black and as White. @param {GomocupEngine[]} engines */
function report(pairs, engines) {
  const games = pairs.flat();
  const share = mean(games);
  const error = Math.sqrt(mean(pairs.map((pair) => (mean(pair) - share) ** 2)) / pairs.length);
  const [wins, draws, losses] = [1, 0.5, 0].map((n) => games.filter((game) => game === n).length);
  const [both, neither] = [1, 0].map((n) => pairs.filter((pair) => mean(pair) === n).length);
  console.log(`${wins} won, ${draws} drawn, ${losses} lost`);
  console.log(`${(100 * share).toFixed(1)}% of the points, ±${(196 * error).toFixed(1)} at 95%`);
  console.log(
    `of ${pairs.length} openings, ${both} won with both colours, ${neither} lost with both`,
  );
  for (const { command, movesMs, ms } of engines) {
    const late = movesMs.filter((taken) => taken > ms).length;
    console.log(
      `${command}: ${mean(movesMs).toFixed(1)} ms a move, ${late} of ${movesMs.length} over ${ms} ms`,
    );
  }
}

async function main() {
  const text = /** @type {const} */ ({ type: 'string' });
  const { values, positionals } = parseArgs({
    options: { games: text, ms: text, 'second-ms': text, rule: text, openings: text },
    allowPositionals: true,
  });
  const { rule = 'freestyle', games = 100, ms = 100, 'second-ms': secondMs = ms } = values;
  const [pairCount, ...times] = [Number(games) / 2, Number(ms), Number(secondMs)];
  const sensible = [pairCount, ...times].every((n) => Number.isInteger(n) && n > 0);
  if (positionals.length !== 2 || !sensible || !(rule in ruleNumbers)) throw new Error(usage);

  const openings = readFileSync(values.openings ?? beside('gomoku-openings.txt'), 'utf8')
    .split('\n')
    .map((line) =>
      [...line.matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => /** @type {Point} */ ([+x, +y])),
    )
    .filter((opening) => opening.length > 0);
  if (openings.length < pairCount) throw new Error(`${games} games need ${pairCount} openings`);

  const [first, second] = positionals.map((command, i) => new GomocupEngine(command, times[i]));
  try {
    const pairs = [];
    for (const opening of openings.slice(0, pairCount)) {
      const asBlack = await playGame([first, second], opening, rule);
      pairs.push([asBlack, 1 - (await playGame([second, first], opening, rule))]);
    }
    report(pairs, [first, second]);
  } finally {
    first.quit();
    second.quit();
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
