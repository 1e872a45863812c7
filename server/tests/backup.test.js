import assert from 'node:assert/strict';
import { test } from 'node:test';

import { password } from '../../e2e/support/api.js';
import { newStore, runSql, startServer } from '../../e2e/support/server.js';
import { startWechatApi } from '../../e2e/support/wechat_api.js';
import { board, clientOf, databases, idOf, noonZone, roundOf, score } from './support/arcade.js';
import { serverTest, ticketsFor } from './support/arcade.js';
import { Rush, unlimited } from './support/rush.js';
import { arcadeOn, backUp, contentsOf, restore, structureOf, succeeds } from './support/stores.js';

const wechat = await startWechatApi();
const serve = ({ database, data }) =>
  startServer({ database, data, env: { ARCADE_TIME_ZONE: noonZone } });

/** Puts a row in every table. The last player, ticket and comment to be made are gone again. */
async function liveALittle({ server, anyone, signInAdmin }) {
  const admin = await signInAdmin();
  const [ann, bob] = [await anyone.register('Ann'), await anyone.register('小明')];
  const comment = (client, text, parent) =>
    client.call('POST', '/games/popstar/comments', { text, parent });
  const first = await comment(ann, 'Tabs\tand\nlines, \\N, "quotes" and 🎮');
  await comment(bob, '好玩', first.id);
  await bob.call('PUT', `/comments/${first.id}/vote`, { vote: -1 });
  await bob.call('POST', `/comments/${first.id}/reports`, {});
  await admin.call('PUT', '/admin/blocked-words', { words: ['spam'] });
  await anyone.call('POST', '/wechat/sessions', { code: wechat.codeFor('a') });
  await ann.call('POST', '/me/wechat/code');
  const [ticket] = await ticketsFor(ann, 1);
  await score(ann, 1);
  const run = (await score(bob, 2)).run;
  await ann.ticket('popstar');
  const extreme = 'WHERE id = (SELECT max(id) FROM tickets)';
  server.sql(`UPDATE tickets SET seed = -9223372036854775807 - 1, log = NULL ${extreme};
    INSERT INTO setup_tokens SELECT digest FROM sessions LIMIT 1`);

  const leaver = await anyone.register('Leaver');
  const last = {
    player: await idOf(leaver),
    ticket: Number((await leaver.ticket('popstar')).id),
    comment: (await comment(leaver, 'Bye')).id,
  };
  await leaver.call('DELETE', '/me', { password });
  return { ann, ticket, run, last };
}

serverTest(
  'every row of every table goes to either database, where play goes on',
  async (arcade) => {
    const { ann, ticket, run, last } = await liveALittle(arcade);
    const contents = contentsOf(arcade.server);
    for (const [table, rows] of Object.entries(contents)) {
      assert.ok(rows.length > 0, `this test has to put a row in ${table}`);
    }
    const file = await backUp(arcade.server);

    for (const kind of databases) {
      const store = await newStore(kind);
      assert.match(String(await succeeds(restore(store, file))), /^Restored \d+ rows/);
      assert.deepEqual(contentsOf(store), contents);

      const [server, unused] = [await serve(store), await startServer({ database: kind })];
      assert.deepEqual(structureOf(server), structureOf(unused));
      const anyone = clientOf(server);
      assert.deepEqual(await anyone.get(board), await arcade.anyone.get(board));
      assert.deepEqual(await anyone.get(`/runs/${run}/replay`), roundOf(2).replay);
      const again = ann.with({ server });
      assert.equal((await again.call('PUT', `/runs/${ticket}/replay`, roundOf(3).replay)).rank, 1);
      await anyone.signIn('小明');

      const newcomer = await anyone.register('Newcomer');
      const posted = await newcomer.call('POST', '/games/popstar/comments', { text: 'Hello' });
      assert.ok((await idOf(newcomer)) > last.player);
      assert.ok(Number((await newcomer.ticket('popstar')).id) > last.ticket);
      assert.ok(posted.id > last.comment);
      await (
        await anyone.signIn('Operator')
      ).call('POST', `/admin/games/popstar/modes/classic/seasons`);
      await Promise.all([server.stop(), unused.stop()]);
    }
  },
  { env: wechat.env },
);

serverTest(
  'a backup is of one moment, and writes go on while it is made',
  async ({ server, anyone }) => {
    const rush = await Rush.gather(anyone, 40);
    rush.start();
    await rush.advance(20);
    const before = [...rush.acknowledged.keys()];

    // Nobody reads this pipe yet, so the backup stalls among the first tables.
    let release;
    const stalled = new Promise((resolve) => (release = resolve));
    let begun = false;
    const backup = arcadeOn(server, ['backup', '-'], {
      onSpawn: ({ stdout }) =>
        stdout.once('data', () => {
          begun = true;
          stdout.pause();
          stalled.then(() => stdout.resume());
        }),
    });
    await rush.waitFor(() => begun, 20);
    await rush.finish();
    release();

    const store = await newStore('sqlite');
    await succeeds(arcadeOn(store, ['restore', '-'], { input: await succeeds(backup) }));
    const runs = runSql(store, 'SELECT id FROM runs').flat();
    const tickets = runSql(store, 'SELECT id FROM tickets').flat();
    assert.ok(before.every((id) => runs.includes(id)) && tickets.length > 0);
    assert.deepEqual([...runs, ...tickets].sort(), rush.rounds.map(({ id }) => id).sort());

    const restored = await serve(store);
    rush.start([restored]);
    await rush.finish();
    await rush.assertRecount(restored);
    await restored.stop();
  },
  unlimited,
);

for (const kind of databases) {
  test(`an older release's database is backed up as it is, and restored up to date (${kind})`, async () => {
    const old = await startServer({ database: kind });
    const ann = await clientOf(old).register('Ann');
    await score(ann, 1);
    await old.stop();
    const [contents, structure] = [contentsOf(old), structureOf(old)];
    old.sql(`DROP TABLE wechat_players; DROP TABLE link_codes;
      DELETE FROM migrations WHERE number > 1`);

    const file = await backUp(old);
    const store = await newStore(kind);
    await succeeds(restore(store, file));

    assert.deepEqual(old.sql('SELECT number FROM migrations'), [['1']]);
    assert.deepEqual([contentsOf(store), structureOf(store)], [contents, structure]);
  });
}
