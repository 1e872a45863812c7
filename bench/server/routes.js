// Every route of docs/openapi.yaml, on both databases, on a small site and on one a hundred times
// its size. A busy site has 100,000 players; the large one has ten times that.

import { Client, playRound } from '../../e2e/support/api.js';
import { startPostgres } from '../../e2e/support/postgres.js';
import { startServer } from '../../e2e/support/server.js';
import { startWechatApi } from '../../e2e/support/wechat_api.js';
import { operations } from '../../server/tests/support/contract.js';
import { atMost } from '../rows.js';
import { probesOf } from './probes.js';
import { progress } from './seed.js';
import { seedSite } from './site.js';

/** @typedef {{ name: string, ms: number, linear: boolean }} Timing */

const [small, large] = [10_000, 1_000_000];
const tries = 5;
/** Room for deeper trees and colder caches, and for a millisecond's noise. */
const allowedMs = (smallMs) => 3 * smallMs + 2;

/** @param {() => Promise<unknown>} action */
async function timeOf(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

/**
 * PostgreSQL may change to a plan for good after five executions.
 * @param {() => Promise<unknown>} send
 */
async function warmUp(send) {
  for (let sent = 0; sent < 6; sent++) await send();
}

/**
 * The quickest of each probe's tries.
 * @param {import('./probes.js').Probe[]} probes @returns {Promise<Timing[]>}
 */
export async function timeProbes(probes) {
  const untried = new Set(operations);
  const timings = [];
  for (const { prepare, note, linear = false } of probes) {
    const timing = { ms: Infinity, linear };
    for (let n = 0; n < (linear ? 1 : tries); n++) {
      const [client, method, route, body] = await prepare(n);
      const operation = operations.find((it) => it.method === method && it.pattern.test(route));
      untried.delete(operation);
      timing.name = `${method} ${operation.path} ${note ?? ''}`.trim();
      const send = () => client.call(method, route, body);
      if (method === 'GET' && !linear && n === 0) await warmUp(send);
      timing.ms = Math.min(timing.ms, await timeOf(send));
    }
    timings.push(timing);
  }
  for (const { method, path } of untried) throw new Error(`${method} ${path} has no probe`);
  return timings;
}

/** @param {string} database As `startServer` takes it. @param {number} players */
export async function timeSite(database, players) {
  const wechat = await startWechatApi();
  const server = await startServer({ database, env: wechat.env, args: ['--limit-scale', '100'] });
  const site = await seedSite(server, players);
  progress('timing its routes');
  const timings = await timeProbes(probesOf(site, wechat));
  await server.stop();
  return timings;
}

/** @param {string} kind @param {() => string} newDatabase */
async function compareSizes(kind, newDatabase) {
  const timings = [];
  for (const players of [small, large]) {
    progress(`${kind}: seeding a site of ${players.toLocaleString('en')} players`);
    timings.push(await timeSite(newDatabase(), players));
  }
  return timings[1].map(({ name, ms, linear }, n) => {
    const limit = allowedMs(timings[0][n].ms * (linear ? large / small : 1));
    return atMost(`${kind}: ${name}${linear ? ' (linear)' : ''}`, ms, 'ms', Math.ceil(limit));
  });
}

/** How long each game's bot waits for the verdict on a whole round. */
async function timeVerdicts() {
  progress("handing in each game's round");
  const server = await startServer();
  const guest = await new Client(server).guest();
  const rows = [];
  for (const { id, modes } of (await guest.get('/games')).games) {
    if (modes[0].ranking !== 'replayed') continue;
    const ticket = await guest.ticket(id);
    const { replay } = playRound(ticket);
    server.ageTickets();
    const ms = await timeOf(() => guest.call('PUT', `/runs/${ticket.id}/replay`, replay));
    rows.push(atMost(`${id}: a round handed in`, ms, 'ms', 500));
  }
  await server.stop();
  return rows;
}

export async function run() {
  const rows = [...(await timeVerdicts()), ...(await compareSizes('SQLite', () => 'sqlite'))];
  const cluster = await startPostgres({ durable: true });
  rows.push(...(await compareSizes('PostgreSQL', cluster.createDatabase)));
  await cluster.stop();
  return rows;
}
