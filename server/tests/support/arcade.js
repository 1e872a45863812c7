import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { Client, password, playRound } from '../../../e2e/support/api.js';
import { arcadeBinary, startServer } from '../../../e2e/support/server.js';
import { checkReply } from './contract.js';

export const databases = ['sqlite', 'postgres'];
export const day = 24 * 60 * 60 * 1000;

const built = JSON.parse(execFileSync(arcadeBinary, ['games'])).map((game) => game.id);

/** A zone where it is now about noon, so that no test's day ends under it. */
const hoursPastNoon = new Date().getUTCHours() - 12;
export const noonZone = `Etc/GMT${hoursPastNoon < 0 ? '' : '+'}${hoursPastNoon}`;

export const clientOf = (server) => new Client(server, { onReply: checkReply });

/**
 * One test on each database, each with a new server. `body` gets `{ server, anyone, signInAdmin,
 * startTwin }`, where a twin is another server on the same database.
 */
export function serverTest(name, body, { needs = [], ...options } = {}) {
  options.env = { ARCADE_TIME_ZONE: noonZone, ...options.env };
  const missing = ['popstar', ...needs].find((game) => !built.includes(game));
  const skip = missing && `${missing} is not in this build`;
  for (const database of databases) {
    test(`${name} (${database})`, { skip }, async () => {
      const server = await startServer({ database, ...options });
      const servers = [server];
      const anyone = clientOf(server);
      async function signInAdmin() {
        server.addAdmin('Operator', password);
        return anyone.signIn('Operator');
      }
      async function startTwin() {
        servers.push(
          await startServer({ ...options, database: server.database, data: server.data }),
        );
        return servers.at(-1);
      }
      try {
        await body({ server, anyone, signInAdmin, startTwin });
      } finally {
        for (const each of servers) assert.equal(await each.stop(), 0, each.output());
      }
    });
  }
}

/** Asserts the status and code of a reply, and gives the reply. */
export async function refused(sent, status, code) {
  const reply = await sent;
  assert.deepEqual([reply.status, reply.body.code], [status, code], JSON.stringify(reply.body));
  return reply;
}

export const idOf = async (client) => (await client.get('/me')).player.id;

export const board = '/boards/popstar/classic';

const rungs = new Map();

/** A round of PopStar on seed 1 that scores more for a greater `rung`, from 0 to 5. */
export function roundOf(rung) {
  const length = [0, 20, 30, 40, 50, 80][rung];
  const taps = Array.from({ length }, (_, n) => `${n % 10} ${9 - (Math.floor(n / 10) % 5)}`);
  if (!rungs.has(rung)) {
    rungs.set(
      rung,
      playRound({ game: 'popstar', mode: 'classic', seed: '1' }, [...taps, 'resign']),
    );
  }
  return rungs.get(rung);
}

/** Tickets on which any `roundOf` can be handed in. */
export async function ticketsFor(client, count) {
  const ids = [];
  while (ids.length < count) ids.push((await client.ticket('popstar', 'classic')).id);
  client.server.sql(`UPDATE tickets SET seed = 1 WHERE id IN (${ids})`);
  return ids;
}

/** Hands in `roundOf(rung)`, and gives `{ run, score, rank }`. */
export async function score(client, rung) {
  const [run] = await ticketsFor(client, 1);
  return { run, ...(await client.call('PUT', `/runs/${run}/replay`, roundOf(rung).replay)) };
}

/** A board as `[rank, run]` pairs. */
export async function rowsOf(client, route = board) {
  return (await client.get(route)).entries.map(({ rank, run }) => [rank, run]);
}
