// The real server, with its default durability, beside the Node peer. Both have a million players,
// and take turns under wrk, which shares their cores. A figure is the median of its passes.

import fs from 'node:fs';

import { startServer } from '../../e2e/support/server.js';
import { atLeast, atMost, percentile } from '../rows.js';
import { crowdOf, mix, seedCrowd, senders } from './crowd.js';
import { load, request } from './load.js';
import { startPeer } from './peer/index.js';
import { progress } from './seed.js';

/** @typedef {import('./crowd.js').Crowd} Crowd */
/** @typedef {import('./crowd.js').Spread} Spread */
/** @typedef {import('./load.js').Result} Result */
/** @typedef {{ name: string, value: number, unit: string, target?: string, met?: boolean }} Row */

const players = 1_000_000;
const passes = 3;

/** @param {number} size @param {Spread[]} spreads */
async function startOurs(size, spreads, options = {}) {
  const server = await startServer();
  await seedCrowd(server, size, spreads, options);
  return crowdOf(server, size);
}

/** @param {Crowd} crowd */
const health = (crowd) => load(crowd, [request('GET /healthz')]);
/** @param {Crowd} crowd */
const top = (crowd) => load(crowd, [crowd.top()]);
/** @param {Crowd} crowd @param {Spread} spread */
const rank = (crowd, spread) =>
  load(
    crowd,
    Array.from({ length: senders }, (_, n) => crowd.rank(spread, n)),
  );
/** @param {Crowd} crowd */
const submit = (crowd) => load(crowd, crowd.submissions(60_000), { seconds: 3, once: true });
/** @param {Crowd} crowd */
const mixed = (crowd) =>
  load(crowd, mix(crowd, 400_000), { connections: 1000, seconds: 4, once: true });

/**
 * Runs the loads in turn, several times over.
 * @param {string} title @param {(() => Promise<Result>)[]} loads @returns {Promise<Result[]>}
 */
async function alternate(title, ...loads) {
  const results = loads.map(() => []);
  for (let pass = 1; pass <= passes; pass++) {
    progress(`${title}: pass ${pass} of ${passes}`);
    for (const [n, each] of loads.entries()) results[n].push(await each());
  }
  return results.map((all) => {
    const values = (field) => all.map((result) => result[field]);
    const [rate, costUs, p99Ms] = ['rate', 'costUs', 'p99Ms'].map((field) =>
      percentile(values(field), 0.5),
    );
    return { rate, costUs, p99Ms, errors: values('errors').reduce((a, b) => a + b) };
  });
}

/** @param {string} name @param {Result} result @returns {Row[]} */
function figures(name, { rate, costUs, errors }) {
  if (errors > 0) throw new Error(`${name}: ${errors} requests failed`);
  return [
    { name, value: rate, unit: 'requests/s' },
    { name: `${name}: processor time`, value: costUs, unit: 'µs' },
  ];
}

/** @param {string} name @param {Result} ours @param {Result} peer @param {number} least */
const against = (name, ours, peer, least) => [
  ...figures(name, ours),
  ...figures(`${name}, Node`, peer),
  atLeast(`${name}: against Node`, ours.rate / peer.rate, 'times', least),
];

/** @param {Crowd} ours @param {Crowd} peer @returns {Promise<Row[]>} */
async function compareRanks(ours, peer) {
  // No rank reads a run, and ten million would take a minute more to seed.
  const giant = await startOurs(10 * players, ['tied'], { withRuns: false });
  const [floor, spread, peerSpread, tied, peerTied, atTenMillion] = await alternate(
    'my rank',
    () => health(ours),
    () => rank(ours, 'spread'),
    () => rank(peer, 'spread'),
    () => rank(ours, 'tied'),
    () => rank(peer, 'tied'),
    () => rank(giant, 'tied'),
  );
  await giant.stop();
  return [
    ...against('my rank', spread, peerSpread, 300),
    ...against('my rank with ties', tied, peerTied, 300),
    ...figures('my rank of 10,000,000', atTenMillion),
    atLeast(
      'my rank of 10,000,000: against 1,000,000',
      atTenMillion.rate / tied.rate,
      'times',
      0.5,
    ),
    ...figures('/healthz', floor),
    atLeast('my rank: against /healthz', spread.rate / floor.rate, 'times', 0.5),
  ];
}

/** @param {Crowd} ours @returns {Promise<Row[]>} */
async function sustainMix(ours) {
  const [{ rate, errors, p99Ms }] = await alternate('70/20/10 mix', () => mixed(ours));
  const peakKb = fs.readFileSync(`/proc/${ours.pids[0]}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1];
  return [
    { name: '70/20/10 mix on 1,000 connections', value: rate, unit: 'requests/s' },
    atMost('70/20/10 mix: errors', errors, 'requests', 0),
    atMost('70/20/10 mix: 99th percentile', p99Ms, 'ms', 100),
    atMost('peak memory', (peakKb * 1024) / 1e6, 'MB', 250),
  ];
}

/** @returns {Promise<Row[]>} */
export async function run() {
  const peer = await startPeer(players);
  const ours = await startOurs(players, ['spread', 'tied']);
  const compare = async (name, measure, least) => {
    const loads = [ours, peer].map((crowd) => () => measure(crowd));
    return against(name, ...(await alternate(name, ...loads)), least);
  };
  const rows = [
    ...(await compare('top 100', top, 3)),
    ...(await compareRanks(ours, peer)),
    ...(await compare('submission', submit, 0.5)),
    ...(await sustainMix(ours)),
  ];
  for (const crowd of [ours, peer]) await crowd.stop();
  return rows;
}
