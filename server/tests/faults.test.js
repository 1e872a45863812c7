// Nothing acknowledged is lost, and a server recovers by itself.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';

import { postgresUser, psql, startPostgres } from '../../e2e/support/postgres.js';
import { scratchFolder } from '../../e2e/support/processes.js';
import { startServer } from '../../e2e/support/server.js';
import { board, clientOf, noonZone, serverTest } from './support/arcade.js';
import { Rush, unlimited } from './support/rush.js';
import { mountSmallDisk, noSmallDisk } from './support/small_disk.js';

const kills = process.env.ARCADE_FULL ? 300 : 50;
const env = { ...unlimited.env, ARCADE_TIME_ZONE: noonZone };

serverTest(
  `after ${kills} kills under load, every acknowledged run is there once`,
  async ({ server, anyone }) => {
    // No more than 40 rounds are acknowledged from one kill to the next.
    const rush = await Rush.gather(anyone, 8 * kills + 20);
    rush.start();

    for (let kill = 0; kill < kills; kill++) {
      await rush.advance(1 + (kill % 4));
      await pause(kill % 3);
      await server.restart({ signal: 'SIGKILL' });
    }
    await rush.finish();

    assert.ok(rush.unanswered >= kills);
    await rush.assertRecount();
  },
  unlimited,
);

/** Lets the rush meet a fault, which `meanwhile` may look at, and then go on. */
async function rideOut(rush, { begin, meanwhile, end }) {
  await rush.advance(10);
  const goal = rush.unavailable + 30;
  await begin();
  await rush.waitFor(() => rush.unavailable >= goal, Infinity);
  await meanwhile();
  await end();
  await rush.advance(10);
}

test('PostgreSQL is restarted and crashed under two loaded servers', async () => {
  const cluster = await startPostgres();
  const database = cluster.createDatabase();
  const servers = [await startServer({ database, env }), await startServer({ database, env })];
  const health = () =>
    Promise.all(servers.map(async ({ url }) => (await fetch(`${url}/healthz`)).status));
  const rush = await Rush.gather(clientOf(servers[0]), 100);
  rush.start(servers);

  for (const signal of ['SIGINT', 'SIGQUIT', 'SIGQUIT']) {
    await rideOut(rush, {
      begin: () => cluster.stop(signal),
      meanwhile: async () => assert.deepEqual(await health(), [503, 503]),
      end: () => cluster.start(),
    });
  }
  await rush.finish();

  assert.deepEqual([await health(), rush.unanswered], [[200, 200], 0]);
  for (const server of servers) {
    await rush.assertRecount(server);
    assert.equal(await server.stop(), 0);
  }
});

async function rideOutFullDisk(rush, disk, cause) {
  const { anyone } = rush;
  rush.start();
  await rideOut(rush, {
    begin: disk.fill,
    meanwhile: async () => assert.ok((await anyone.get(board)).total > 0),
    end: disk.free,
  });
  await rush.finish();
  assert.equal(rush.unanswered, 0);
  assert.match(anyone.server.output(), cause);
}

test('a full disk stops writes and no reads, until there is room (sqlite)', async (t) => {
  const server = await startServer({ env });
  const disk = await mountSmallDisk(server.data, 96);
  if (!disk) return t.skip(noSmallDisk);
  const rush = await Rush.gather(clientOf(server), 100);
  const copy = (from, to) => {
    for (const name of fs.readdirSync(from)) {
      fs.copyFileSync(path.join(from, name), path.join(to, name));
    }
  };
  await server.stop();
  copy(server.data, disk.path);
  await server.restart({ binary: disk.arcade });

  await rideOutFullDisk(rush, disk, /"database_unavailable".*disk is full/);

  await server.stop('SIGKILL');
  copy(disk.path, server.data);
  await server.restart();
  await rush.assertRecount();
  assert.deepEqual(server.sql('PRAGMA integrity_check'), [['ok']]);
  await server.stop();
});

test('a full disk stops writes and no reads, until there is room (postgres)', async (t) => {
  const folder = scratchFolder();
  fs.chmodSync(folder, 0o755);
  const disk = await mountSmallDisk(folder, 48, postgresUser());
  if (!disk) return t.skip(noSmallDisk);
  const cluster = await startPostgres();
  const database = cluster.createDatabase();
  psql(
    database,
    `CREATE TABLESPACE small LOCATION '${disk.path}';
     ALTER ROLE arcade SET default_tablespace = small`,
  );
  const server = await startServer({ database, env });
  const rush = await Rush.gather(clientOf(server), 100);

  await rideOutFullDisk(rush, disk, /"database_unavailable".*No space left/);

  await rush.assertRecount();
  await server.stop();
});
