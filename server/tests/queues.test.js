// The queue of verifications. A lock in PostgreSQL holds them up, so nothing depends on speed.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';

import { tiedToThisProcess, waitForOutput } from '../../e2e/support/processes.js';
import { startServer } from '../../e2e/support/server.js';
import { board, clientOf, refused, roundOf, ticketsFor } from './support/arcade.js';
import { times, until } from './support/rush.js';

/** No ticket can be read until the function that this gives is called. */
async function holdUpTickets({ database }) {
  const psql = spawn(...tiedToThisProcess('psql', ['-XAt', database], 'KILL'));
  psql.stdin.write("BEGIN; LOCK tickets; SELECT 'held';\n");
  await waitForOutput(psql, 'stdout', /held/);
  return () => psql.stdin.end();
}

/** Sends replays without waiting, and keeps the answers that have come. */
class Flood {
  sent = [];
  replies = [];

  send(client, ticket, replay) {
    const sending = client.send('PUT', `/runs/${ticket}/replay`, replay);
    this.sent.push(sending.then((reply) => this.replies.push(reply)));
  }

  async toldToWait(status, count = 1) {
    const told = () => this.replies.filter((reply) => reply.status === status);
    await until(() => told().length >= count);
    assert.ok(told().every(({ headers }) => headers.get('retry-after') >= 1));
  }
}

test('a player who signs in many times still leaves workers for the others', async () => {
  const server = await startServer({ database: 'postgres' });
  const anyone = clientOf(server);
  const [greedy, other] = [await anyone.register('Greedy'), await anyone.guest()];
  const [[ticket], [othersTicket]] = [await ticketsFor(greedy, 1), await ticketsFor(other, 1)];
  const sessions = [];
  while (sessions.length < 36) sessions.push(await anyone.signIn('Greedy'));
  const release = await holdUpTickets(server);

  const flood = new Flood();
  for (const session of [...sessions, ...sessions]) flood.send(session, ticket, roundOf(1).replay);
  await flood.toldToWait(429, 2 * sessions.length - 4);

  const judged = other.call('PUT', `/runs/${othersTicket}/replay`, roundOf(2).replay);
  await other.get(board);
  release();
  assert.equal((await judged).rank, 1);
  await Promise.all(flood.sent);
  assert.equal(flood.replies.filter(({ status }) => status === 200).length, 4);
  await server.stop();
});

test('too much waiting gets 429 for one session, and 503 for all together', async () => {
  const server = await startServer({ database: 'postgres' });
  const guests = await times(22, () => clientOf(server).guest());
  const largest = Buffer.alloc(1 << 20);
  const release = await holdUpTickets(server);

  const floods = guests.map(() => new Flood());
  for (const [n, flood] of floods.entries()) {
    for (let sent = 0; sent < 9; sent++) flood.send(guests[n], 1, largest);
    await until(() => flood.replies.length >= 2);
  }
  await floods[0].toldToWait(429, 2);
  await floods.at(-1).toldToWait(503, 9);

  release();
  await Promise.all(floods.flatMap(({ sent }) => sent));
  await refused(guests.at(-1).send('PUT', '/runs/1/replay', largest), 404, 'unknown_run');
  await server.stop();
});
