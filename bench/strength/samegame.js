// Has `arcade hint` solve SameGame positions one after another, and `arcade play` score its lines.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const usage = `usage: node bench/strength/samegame.js POSITIONS [options]
  POSITIONS      a JSON object a line, with "position" as an array of rows; repeats count once
  --seconds S    the time for each; 1 unless given
  --mode NAME    samegame (the default), classic or levels
  --mirror       swap left and right`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string' }, mode: { type: 'string' }, mirror: { type: 'boolean' } },
});
if (positionals.length !== 1) {
  console.error(usage);
  process.exit(2);
}
const { seconds = '1', mode = 'samegame' } = options;

const program = fileURLToPath(new URL('../../build/bin/arcade', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'samegame-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const [positionFile, movesFile] = [join(scratch, 'position'), join(scratch, 'moves')];

/** @param {string} command @param {string[]} flags */
function arcade(command, ...flags) {
  const words = [command, 'popstar', '--mode', mode, '--position', positionFile, ...flags];
  return JSON.parse(execFileSync(program, words, { encoding: 'utf8' }));
}

/** @param {string} line */
function readPosition(line) {
  /** @type {string[]} */
  const rows = JSON.parse(line).position;
  return rows.map((row) => (options.mirror ? [...row].reverse().join('') : row)).join('\n');
}

const lines = readFileSync(positionals[0], 'utf8').trim().split('\n');
const positions = [...new Set(lines.map(readPosition))];
let total = 0;
for (const [index, position] of positions.entries()) {
  writeFileSync(positionFile, position);
  const began = performance.now();
  const { moves } = arcade('hint', '--seconds', seconds);
  const taken = (performance.now() - began) / 1000;
  writeFileSync(movesFile, moves.join('\n'));
  const { score, over, ignored } = arcade('play', '--moves', movesFile);
  if (!over || ignored > 0) throw new Error(`the line for position ${index + 1} does not play out`);
  total += score;
  console.log(
    `${String(index + 1).padStart(3)} ${String(score).padStart(6)} ${taken.toFixed(2)} s`,
  );
}
console.log(`${total} in total on ${positions.length} positions, at ${seconds} s each`);
