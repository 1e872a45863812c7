// Two servers on one database, both under load, with every player's requests going to either.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { password } from '../../e2e/support/api.js';
import { newStore, startServer } from '../../e2e/support/server.js';
import { board, databases, idOf, refused, roundOf, serverTest } from './support/arcade.js';
import { ticketsFor } from './support/arcade.js';
import { Rush, times } from './support/rush.js';

/**
 * `body` runs during a rush, and gets `on(n, client)`: that client on server `n % 2`. If it plays
 * PopStar, it deletes those players, and gives the number of their runs.
 */
function underLoad(name, body, options) {
  serverTest(
    name,
    async (arcade) => {
      const servers = [arcade.server, await arcade.startTwin()];
      const on = (n, client = arcade.anyone) => client.with({ server: servers[n % 2] });
      const rush = await Rush.gather(arcade.anyone, 100);
      let busy = true;
      // Readers keep each server's copy of the board in use, and so able to go stale.
      const reading = times(2, async (n) => {
        while (busy) await on(n).get(board);
      });
      rush.start(servers);
      let deleted;
      try {
        deleted = await body({ ...arcade, on });
        await rush.finish();
      } finally {
        busy = false;
        await reading;
      }
      assert.deepEqual([rush.unavailable, rush.unanswered], [0, 0]);
      for (const server of servers) await rush.assertRecount(server, deleted);
    },
    options,
  );
}

underLoad('tickets, bans and sign-in limits hold on both', async ({ on, signInAdmin }) => {
  const admin = await signInAdmin();
  const isListed = async (n, { name }) =>
    (await on(n).get(board)).entries.some((entry) => entry.name === name);

  async function raceOneTicket(n) {
    const guest = await on(n).guest();
    const [id] = await ticketsFor(on(n + 1, guest), 1);
    const replies = await times(4, (rung) =>
      on(rung, guest).send('PUT', `/runs/${id}/replay`, roundOf(rung + 1).replay),
    );
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409, 409, 409]);
    const { score } = replies.find(({ status }) => status === 200).body;
    for (const side of [0, 1])
      assert.equal((await on(side, guest).get(`${board}/me`)).score, score);
    return guest;
  }

  async function banWhilePlaying(n) {
    const cheat = await on(n).register(`Cheat ${n}`);
    const [first, ...rest] = await ticketsFor(cheat, 5);
    const handIn = (side, id) =>
      on(side, cheat).send('PUT', `/runs/${id}/replay`, roundOf(5).replay);
    await handIn(n, first);
    assert.ok(await isListed(n + 1, cheat));
    const route = `/admin/users/${await idOf(cheat)}`;

    await Promise.all([
      on(n, admin).call('PATCH', route, { banned: true }),
      ...rest.map((id) => handIn(n + 1, id)),
    ]);

    for (const side of [0, 1]) {
      assert.ok(!(await isListed(side, cheat)));
      await refused(on(side, cheat).send('GET', '/me/runs'), 401, 'unauthenticated');
    }
    await on(n + 1, admin).call('PATCH', route, { banned: false });
    assert.ok(await isListed(n, cheat));
    return on(n).signIn(cheat.name);
  }

  async function guessPasswords() {
    const guess = { name: 'Nobody', password: 'a guess' };
    const replies = await times(30, (n) => on(n).send('POST', '/sessions', guess));
    const count = (wanted) => replies.filter(({ status }) => status === wanted).length;
    assert.deepEqual([count(401), count(429)], [10, 20]);
  }

  const [racers, cheats] = await Promise.all([
    times(4, raceOneTicket),
    times(2, banWhilePlaying),
    guessPasswords(),
  ]);
  let runs = 0;
  for (const player of [...racers, ...cheats]) {
    runs += (await player.get('/me/runs')).runs.length;
    await player.call('DELETE', '/me', { password });
  }
  return runs;
});

underLoad(
  'refereed rounds go on from either',
  async ({ on }) => {
    async function playGomoku(n) {
      const guest = await on(n).guest();
      const { id } = await on(n + 1, guest).ticket('gomoku');
      let seen = { next: 0 };
      while (!seen.over) {
        const from = seen.next;
        // Each server is sent another move for the same turn, and only one may be played.
        const [one, other] = await times(2, (side) =>
          on(side, guest).call('POST', `/runs/${id}/actions`, {
            from,
            actions: [`${(2 * from) % 14} ${2 * Math.floor(from / 7) + 8 * side}`],
          }),
        );
        assert.deepEqual([one.position, one.next], [other.position, from + 1]);
        seen = one;
      }
      assert.equal(seen.winner, 'W');
      assert.equal((await on(n, guest).get('/me/runs')).runs.length, 1);
    }
    await times(4, playGomoku);
  },
  { needs: ['gomoku'] },
);

for (const kind of databases) {
  test(`servers that start together migrate once (${kind})`, async () => {
    const alone = await startServer({ database: kind });
    const made = (server) =>
      ['migrations', 'games', 'seasons'].map((table) =>
        server.sql(`SELECT count(*) FROM ${table}`),
      );

    for (let tries = 0; tries < (process.env.ARCADE_FULL ? 50 : 3); tries++) {
      const store = await newStore(kind);
      const servers = await times(4, () => startServer(store));
      assert.deepEqual(made(servers[0]), made(alone));
      for (const server of servers) assert.equal(await server.stop(), 0);
    }
    await alone.stop();
  });
}
