// The figures that are kept as things happen, against counting the things.

import assert from 'node:assert/strict';

import { password } from '../../e2e/support/api.js';
import { board, idOf, roundOf, serverTest, ticketsFor } from './support/arcade.js';

const comments = '/games/popstar/comments';

serverTest(
  'totals and counts of replies hold through hiding, bans and leaving',
  async ({ server, anyone, signInAdmin }) => {
    const admin = await signInAdmin();
    const [ann, bob] = [await anyone.register('Ann'), await (await anyone.guest()).register('Bob')];
    const say = async (client, parent) =>
      (await client.call('POST', comments, { text: 'Hi', parent })).id;
    const [anns, bobs] = [await say(ann), await say(bob)];
    const replies = [];
    for (const thread of [anns, bobs]) {
      for (const client of [ann, bob, bob, admin]) replies.push(await say(client, thread));
    }
    const bobsId = await idOf(bob);
    const hide = (n, hidden) => admin.call('PATCH', `/admin/comments/${replies[n]}`, { hidden });
    const ban = (banned) => admin.call('PATCH', `/admin/users/${bobsId}`, { banned });

    for (const [step, wanted] of [
      [() => anyone.guest(), [4, 4]],
      [() => hide(1, true), [3, 4]],
      [() => hide(1, true), [3, 4]],
      [() => ban(true), [2]],
      [() => hide(1, false), [2]],
      [() => ban(false), [4, 4]],
      [() => hide(0, true), [3, 4]],
      [() => ann.call('DELETE', `/comments/${replies[0]}`), [3, 4]],
      [() => admin.call('DELETE', `/admin/comments/${replies[7]}`), [3, 3]],
      [() => ban(true), [1]],
      [() => server.addAdmin('Bob', password, '--replace'), [3, 3]],
      [() => admin.call('DELETE', `/admin/users/${bobsId}`), [1]],
      [async () => (await anyone.guest()).signIn('Ann', { merge_guest: true }), [1]],
      [() => ann.call('DELETE', `/comments/${anns}`), []],
    ]) {
      await step();
      const threads = (await anyone.get(comments)).comments.reverse();
      const { totals } = await admin.get('/admin/stats');
      const [counted] = server.sql(`SELECT (SELECT count(*) FROM players),
        (SELECT count(*) FROM players WHERE role > 0), (SELECT count(*) FROM comments)`);

      assert.deepEqual(
        threads.map((thread) => thread.reply_count),
        wanted,
        String(step),
      );
      assert.deepEqual(
        [totals.players, totals.accounts, totals.comments],
        counted.map(Number),
        String(step),
      );
    }
  },
);

serverTest('rounds that end together each count once', async ({ anyone, signInAdmin }) => {
  const guests = await Promise.all(Array.from({ length: 6 }, () => anyone.guest()));
  const sendings = [];
  for (const [n, guest] of guests.entries()) {
    for (const [rung, id] of (await ticketsFor(guest, n + 1)).entries()) {
      const { replay } = roundOf(rung);
      const send = () => guest.call('PUT', `/runs/${id}/replay`, replay);
      sendings.push(send, send);
    }
  }

  await Promise.all(sendings.map((send) => send()));

  const { totals, days } = await (await signInAdmin()).get('/admin/stats?days=1');
  assert.deepEqual([totals.rounds, days[0].rounds, days[0].players], [21, 21, 6]);
  for (const period of ['all', 'week', 'day']) {
    assert.equal((await anyone.get(`${board}?period=${period}`)).total, 6);
    for (const [n, guest] of guests.entries()) {
      const { rank, score } = await guest.get(`${board}/me?period=${period}`);
      assert.deepEqual([rank, score], [6 - n, roundOf(n).score]);
    }
  }
});
