import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';

import { startPostgres } from '../../e2e/support/postgres.js';
import { scratchFolder } from '../../e2e/support/processes.js';
import { arcadeBinary, startServer } from '../../e2e/support/server.js';
import { clientOf, day, idOf, refused, roundOf, score } from './support/arcade.js';
import { serverTest, ticketsFor } from './support/arcade.js';

serverTest("a newer release's database is refused untouched", async ({ server }) => {
  server.sql('INSERT INTO migrations VALUES (99); DELETE FROM games');

  await assert.rejects(server.restart(), /from a newer release/);

  assert.deepEqual(server.sql('SELECT count(*) FROM games'), [['0']]);
  server.sql('DELETE FROM migrations WHERE number = 99');
  await server.restart();
});

serverTest('what has lapsed is swept, and no more', async ({ server, anyone }) => {
  const [player, idler, waiter] = [
    await anyone.guest(),
    await anyone.guest(),
    await anyone.guest(),
  ];
  const account = await anyone.register('Ann');
  await score(player, 1);
  await idler.ticket('popstar');
  server.ageTickets(15 * day);
  const held = await waiter.ticket('popstar');
  const longAgo = 100 * 2 ** 32;
  server.sql(`UPDATE players SET created_at = 0;
    UPDATE sessions SET expires_at = 1 WHERE player = ${await idOf(account)};
    INSERT INTO entries SELECT player, ${longAgo}, merit, seniority, run, score FROM entries LIMIT 1;
    INSERT INTO tallies SELECT ${longAgo}, node, counts FROM tallies LIMIT 1`);

  await server.restart();
  while (server.sql(`SELECT node FROM tallies WHERE board = ${longAgo}`).length > 0)
    await pause(20);

  const names = server.sql('SELECT name FROM players ORDER BY id').flat();
  assert.deepEqual(names, [player.name, waiter.name, account.name]);
  assert.deepEqual(server.sql("SELECT count FROM totals WHERE name = 'players'"), [['3']]);
  assert.deepEqual(server.sql('SELECT id FROM tickets'), [[held.id]]);
  assert.deepEqual(server.sql('SELECT count(*) FROM sessions'), [['2']]);
  assert.deepEqual(server.sql('SELECT count(*) FROM entries'), [['3']]);
});

test('servers that start together migrate once, and ride out a restart of PostgreSQL', async () => {
  const cluster = await startPostgres();
  const database = cluster.createDatabase();
  const servers = await Promise.all([1, 2, 3].map(() => startServer({ database })));
  const [server] = servers;
  assert.deepEqual(server.sql('SELECT max(number) FROM seasons'), [['1']]);
  const guest = await clientOf(server).guest();
  const [ticket] = await ticketsFor(guest, 1);
  const handIn = () => guest.send('PUT', `/runs/${ticket}/replay`, roundOf(1).replay);

  await cluster.stop();
  const down = await refused(handIn(), 503, 'unavailable');
  assert.ok(down.headers.get('retry-after'));
  await refused(clientOf(server).send('POST', '/guests'), 503, 'unavailable');
  assert.equal((await fetch(`${server.url}/healthz`)).status, 503);

  await cluster.start();
  assert.equal((await handIn()).body.rank, 1);
  // This one never saw the database go, and its idle connections are dead.
  await guest.with({ server: servers[1] }).ticket('popstar');
  for (const each of servers) await each.stop();
});

test('a bad option is refused with its cause', async () => {
  const server = await startServer();
  const file = path.join(scratchFolder(), 'arcade.db');
  fs.writeFileSync(file, 'a letter, and no database'.repeat(100));

  for (const [variable, value, why] of [
    ['LISTEN', '8080', /address and port like/],
    ['LISTEN', new URL(server.url).host, /already in use/],
    ['TIME_ZONE', 'Asia/Nowhere', /no time zone 'Asia\/Nowhere'/],
    ['TRUSTED_PROXY', '10.0.0.0/33', /10.0.0.0\/33/],
    ['PUBLIC_URL', 'https://arcade.test/games', /no path/],
    ['DATABASE', 'mysql://arcade.test', /postgresql:\/\//],
    ['DATA', file, /cannot make/],
    ['DATA', path.dirname(file), /not a database/],
    ['LIMIT_SCALE', '0', /limit-scale/],
  ]) {
    const usual = { ARCADE_LISTEN: '127.0.0.1:0', ARCADE_DATA: scratchFolder() };
    const env = { ...usual, [`ARCADE_${variable}`]: value };
    const { status, stderr } = spawnSync(arcadeBinary, ['serve'], { env, timeout: 30_000 });
    assert.ok(status > 0, variable);
    assert.match(String(stderr), why);
  }
  assert.equal(fs.statSync(path.join(server.data, 'arcade.db')).mode & 0o077, 0);
  await server.stop();
});
