// The disc solver as plain WebAssembly 1.0, beside Rapier with SIMD and Matter.js.
//
//   node bench/physics/index.js     (after ./dev build) prints each solver's own figures

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

import { installPeers } from '../peers.js';
import { layOut, play } from './scene.js';
import { loadMatter, loadOurs, loadRapier } from './solvers.js';

/** @typedef {{ name: string, value: number, unit: string, target: string, met: boolean }} Row */
/** @typedef {{ ms: number } & Omit<ReturnType<typeof play>, 'stepMs'>} Result */

const wasmBuild = fileURLToPath(new URL('../../build/wasm', import.meta.url));

/** How many times as fast as each peer ours must be. Matter.js is too slow to try at 5,000. */
const trials = [
  { coins: 300, targets: { Rapier: 5, 'Matter.js': 20 } },
  { coins: 1000, targets: { Rapier: 5, 'Matter.js': 20 } },
  { coins: 5000, targets: { Rapier: 3 } },
];
const passes = 2;

async function loadSolvers() {
  installPeers(import.meta.url);
  execFileSync('cmake', ['--build', wasmBuild, '--target', 'physics_bench_wasm']);
  return {
    ours: await loadOurs(`${wasmBuild}/bench/physics/discs.wasm`),
    Rapier: await loadRapier(),
    'Matter.js': await loadMatter(),
  };
}

/**
 * Every pass takes the same steps, so the quickest time of each step leaves out the machine's noise
 * and keeps the steps that are dear.
 * @param {ReturnType<typeof play>[]} played @returns {Result}
 */
function summarise(played) {
  const { stepMs, ...rest } = played[0];
  const best = stepMs.map((_, step) => Math.min(...played.map((pass) => pass.stepMs[step])));
  return { ms: best.reduce((a, b) => a + b) / best.length, ...rest };
}

async function measure() {
  const solvers = await loadSolvers();
  return trials.map(({ coins, targets }) => {
    const table = layOut(coins);
    const names = /** @type {(keyof typeof solvers)[]} */ (['ours', ...Object.keys(targets)]);
    const played = Array.from({ length: passes }, () =>
      names.map((name) => play(table, solvers[name](table))),
    );
    const results = names.map((name, i) => [name, summarise(played.map((pass) => pass[i]))]);
    return {
      coins,
      targets,
      results: /** @type {Record<string, Result>} */ (Object.fromEntries(results)),
    };
  });
}

/** @returns {Promise<Row[]>} */
export async function run() {
  return (await measure()).flatMap(({ coins, targets, results }) => {
    const { ours, Rapier: rapier } = results;
    const speeds = Object.entries(targets).map(([peer, least]) => {
      const value = results[peer].ms / ours.ms;
      const name = `${coins} discs: speed against ${peer}`;
      return { name, value, unit: 'times', target: `≥ ${least}`, met: value >= least };
    });
    /** @param {string} what @param {number} own @param {number} peer */
    const overlap = (what, own, peer) => ({
      name: `${coins} discs: ${what} overlap`,
      value: 100 * own,
      unit: '%',
      target: `≤ ${(100 * peer).toFixed(2)} (Rapier)`,
      met: own <= peer,
    });
    return [
      ...speeds,
      overlap('mean', ours.meanOverlap, rapier.meanOverlap),
      overlap('worst', ours.worstOverlap, rapier.worstOverlap),
      {
        name: `${coins} discs: escaped`,
        value: ours.escaped,
        unit: 'discs',
        target: '0',
        met: ours.escaped === 0,
      },
    ];
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { coins, results } of await measure()) {
    console.log(`${coins} discs`);
    console.table(results);
  }
}
