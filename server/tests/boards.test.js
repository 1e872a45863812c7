import assert from 'node:assert/strict';

import { password } from '../../e2e/support/api.js';
import { board, idOf, refused, roundOf, rowsOf, score } from './support/arcade.js';
import { serverTest, ticketsFor } from './support/arcade.js';

const guests = (anyone, count) => Promise.all(Array.from({ length: count }, () => anyone.guest()));

serverTest(
  'equal results share a rank, and only a better one replaces a best',
  async ({ anyone }) => {
    const [ann, bob, cat, dan] = await guests(anyone, 4);
    const results = [await score(ann, 2), await score(bob, 4), await score(cat, 2)];
    results.push(await score(dan, 0));

    assert.deepEqual(
      results.map(({ rank }) => rank),
      [1, 1, 2, 4],
    );
    assert.deepEqual(await score(bob, 1), { run: '5', score: roundOf(1).score, rank: 1 });
    assert.equal((await score(ann, 2)).rank, 2);
    assert.deepEqual(await rowsOf(anyone), [
      [1, '2'],
      [2, '1'],
      [2, '3'],
      [4, '4'],
    ]);

    assert.equal((await score(dan, 5)).rank, 1);
    assert.deepEqual(await rowsOf(anyone, `${board}?limit=3`), [
      [1, '7'],
      [2, '2'],
      [3, '1'],
    ]);
    assert.deepEqual(await cat.get(`${board}/me`), { rank: 3, score: roundOf(2).score, run: '3' });
    assert.deepEqual(await rowsOf(anyone, '/boards/popstar/levels'), []);
  },
);

serverTest('a board past its top hundred has the rows around me', async ({ server, anyone }) => {
  const players = await guests(anyone, 120);
  const tickets = await Promise.all(players.map((each) => each.ticket('popstar', 'classic')));
  server.sql('UPDATE tickets SET seed = 1');
  for (const [n, player] of players.entries()) {
    await player.call('PUT', `/runs/${tickets[n].id}/replay`, roundOf(n < 108 ? 2 : 1).replay);
  }

  const top = await anyone.get(board);
  const around = (await players[110].get(`${board}/around`)).entries;

  assert.deepEqual([top.total, top.entries.length], [120, 100]);
  assert.deepEqual(
    around.map(({ rank }) => rank),
    [1, 1, 1, ...Array(8).fill(109)],
  );
  assert.deepEqual(
    around.map(({ run }) => run),
    tickets.slice(105, 116).map(({ id }) => id),
  );
  assert.deepEqual(await rowsOf(await anyone.guest(), `${board}/around`), []);
});

serverTest('a board is asked for by names that exist', async ({ anyone }) => {
  await refused(anyone.send('GET', '/boards/chess/classic'), 404, 'unknown_game');
  await refused(anyone.send('GET', '/boards/popstar/blitz'), 404, 'unknown_mode');
  await refused(anyone.send('GET', `${board}?season=2`), 404, 'unknown_season');
  for (const query of ['period=year', 'limit=0', 'limit=101', 'limit=ten', 'season=-1']) {
    await refused(anyone.send('GET', `${board}?${query}`), 400, 'invalid_field');
  }
});

serverTest(
  "days and weeks are the operator's",
  async ({ server, anyone, signInAdmin }) => {
    // These two zones are 25 hours apart, so they never have the same date.
    const guest = await anyone.guest();
    const yesterday = await score(guest, 3);
    const dateIn = (timeZone) => new Date().toLocaleDateString('sv', { timeZone });
    const before = dateIn('Pacific/Pago_Pago');
    await server.restart({ args: ['--time-zone', 'Pacific/Kiritimati'] });

    assert.deepEqual(await rowsOf(anyone, `${board}?period=day`), []);
    const today = await score(guest, 1);
    const { days } = await (await signInAdmin()).get('/admin/stats?days=3');
    const played = days.filter(({ rounds }) => rounds === 1).map(({ day }) => day);
    assert.deepEqual(played, [before, dateIn('Pacific/Kiritimati')]);

    const [first, second] = played.map((date) => (new Date(date).getUTCDay() + 6) % 7);
    const weekly = second > first ? yesterday : today;
    assert.deepEqual(await rowsOf(anyone, `${board}?period=day`), [[1, today.run]]);
    assert.deepEqual(await rowsOf(anyone, `${board}?period=week`), [[1, weekly.run]]);
    assert.deepEqual(await rowsOf(anyone, `${board}?period=all`), [[1, yesterday.run]]);
  },
  { args: ['--time-zone', 'Pacific/Pago_Pago'] },
);

serverTest("one server shows another's change at once", async ({ anyone, startTwin }) => {
  const reader = anyone.with({ server: await startTwin() });
  const player = await anyone.register('Ann');
  const top = async () => (await reader.get(board)).entries[0];
  await score(player, 1);
  assert.equal((await top()).name, 'Ann');

  await player.call('PATCH', '/me', { name: '小安' });
  assert.equal((await top()).name, '小安');
  await player.call('PATCH', '/me', { avatar: ((await top()).avatar + 1) % 12 });
  assert.equal((await top()).avatar, (await player.get('/me')).player.avatar);
  await score(player, 2);
  assert.equal((await top()).score, roundOf(2).score);
});

serverTest(
  'whatever players and moderators do, every board equals a recount',
  async ({ anyone, signInAdmin }) => {
    let state = 7;
    const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
    const admin = await signInAdmin();
    let accountsOnly = false;
    let players = [];
    let runs = [];

    async function join() {
      const client = await anyone.guest();
      players.push({ client, id: await idOf(client), guest: true, tickets: [] });
    }
    async function play(player) {
      if (player.tickets.length === 0) player.tickets = await ticketsFor(player.client, 5);
      const [id, round] = [player.tickets.shift(), roundOf(pick([0, 1, 2, 3, 4, 5]))];
      await player.client.call('PUT', `/runs/${id}/replay`, round.replay);
      runs.push({ id, player, score: round.score, removed: false });
    }
    async function removeOrRestore(_, run = pick(runs)) {
      if (run)
        await admin.call('PATCH', `/admin/runs/${run.id}`, {
          removed: (run.removed = !run.removed),
        });
    }
    async function registerOrMerge(player) {
      const account = players.find(({ guest }) => !guest);
      if (!player.guest) return;
      if (!account || pick([true, false])) {
        player.client = await player.client.register(`Player ${player.id}`);
        player.guest = false;
        return;
      }
      await player.client.signIn(account.client.name, { merge_guest: true });
      for (const run of runs) if (run.player === player) run.player = account;
      players = players.filter((each) => each !== player);
    }
    async function banForAWhile(player) {
      if (player.guest) return;
      const ban = (banned) => admin.call('PATCH', `/admin/users/${player.id}`, { banned });
      await ban((player.banned = true));
      await compare();
      await ban((player.banned = false));
      player.client = await anyone.signIn(player.client.name);
    }
    async function leave(player) {
      await player.client.call('DELETE', '/me', { password });
      players = players.filter((each) => each !== player);
      runs = runs.filter((run) => run.player !== player);
    }
    async function restrict() {
      await admin.call('PATCH', '/admin/games/popstar', {
        accounts_only: (accountsOnly = !accountsOnly),
      });
    }
    async function compare() {
      const bests = runs
        .filter(
          ({ removed, player }) => !removed && !player.banned && !(player.guest && accountsOnly),
        )
        .sort((a, b) => b.score - a.score)
        .filter((run, at, all) => all.findIndex(({ player }) => player === run.player) === at);
      const rankOf = (run) => 1 + bests.filter((other) => other.score > run.score).length;
      for (const period of ['all', 'week', 'day']) {
        const { entries, total } = await anyone.get(`${board}?period=${period}`);
        assert.deepEqual(
          entries.map(({ rank, run }) => [rank, run]),
          bests.map((run) => [rankOf(run), run.id]),
        );
        assert.equal(total, bests.length);
        const best = pick(bests);
        if (best)
          assert.equal(
            (await best.player.client.get(`${board}/me?period=${period}`)).rank,
            rankOf(best),
          );
      }
    }

    const steps = [join, ...Array(6).fill(play), removeOrRestore, removeOrRestore];
    steps.push(registerOrMerge, registerOrMerge, banForAWhile, leave, restrict);
    for (let step = 0; step < (process.env.ARCADE_FULL ? 1000 : 100); step++) {
      while (players.length < 5) await join();
      await pick(steps)(pick(players));
      await compare();
    }
  },
  { args: ['--limit-scale', '100'] },
);
