// Checks that a game's rules give the same state natively and as WebAssembly, in the bot's rounds.
//
//   node lockstep.js PROGRAM ID game.wasm ROUNDS

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

import { openRules } from './rules.js';

const [program, id, modulePath, rounds] = process.argv.slice(2);

/** @param {string[]} args */
const arcade = (...args) => JSON.parse(execFileSync(program, args, { encoding: 'utf8' }));

const hashInModule = await openRules(fs.readFileSync(modulePath));

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'arcade-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
const file = path.join(folder, 'round.replay');

/** @type {{ id: string, modes: string[] }[]} */
const games = arcade('games');
const modes = games.find((game) => game.id === id)?.modes;
if (!modes) throw new Error(`${program} has no game '${id}'; is that the id in rules/rules.h?`);

for (let seed = 0; seed < Number(rounds); seed++) {
  const round = ['play', id, '--mode', modes[seed % modes.length], '--seed', `${seed}`, '--bot'];
  if (arcade(...round, '--record', file).hash === hashInModule(fs.readFileSync(file))) continue;
  console.error(`WebAssembly ends in another state than \`arcade ${round.join(' ')}\``);
  process.exit(1);
}
console.log(`${rounds} rounds end alike`);
