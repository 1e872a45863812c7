// Times the first reveal of no-guess rounds, which deals the board, in the game's wasm module.
//
//   node bench/strength/minesweeper-dealing.js [BOARDS=1000]

import { playRound } from '../../e2e/support/api.js';
import { readSite } from '../../e2e/support/site.js';
import { openRules } from '../../tools/rules.js';
import { percentile } from '../rows.js';

const levels = [
  { name: 'beginner', width: 9, height: 9, targetMs: 100 },
  { name: 'intermediate', width: 16, height: 16, targetMs: 100 },
  { name: 'advanced', width: 22, height: 22, targetMs: 100 },
  { name: 'expert', width: 30, height: 16, targetMs: 100 },
  { name: 'hell', width: 25, height: 25, targetMs: 1000 },
];
const boards = Number(process.argv[2] ?? 1000);
const hashOf = await openRules(readSite('games/minesweeper/game.wasm'));

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

for (const { name, width, height, targetMs } of levels) {
  const rounds = Array.from({ length: boards }, (_, seed) =>
    playRound({ game: 'minesweeper', mode: `${name}-no-guess`, seed: String(seed) }, [
      `reveal ${seed % width} ${Math.floor(seed / width) % height}`,
    ]),
  );
  const times = rounds.map(({ replay, hash }, seed) => {
    const before = processorMs();
    if (hashOf(replay) !== hash) throw new Error(`${name}, seed ${seed}: another board was dealt`);
    return processorMs() - before;
  });
  const [median, tail, most] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
  const unsolved = rounds.filter((round) => round.may_need_guess).length;
  console.log(
    `${name.padEnd(12)} ms of CPU: median ${median}, 99th percentile ${tail} (target ${targetMs}),`,
    `most ${most}; ${unsolved} of ${boards} may need a guess`,
  );
}
