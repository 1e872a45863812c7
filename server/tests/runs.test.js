import assert from 'node:assert/strict';

import { playRound } from '../../e2e/support/api.js';
import { board, day, refused, roundOf, rowsOf, score } from './support/arcade.js';
import { serverTest, ticketsFor } from './support/arcade.js';
import { forge } from './support/forge.js';

const handIn = (client, id, replay) => client.send('PUT', `/runs/${id}/replay`, replay);

serverTest('a verified score is on the board, also after a crash', async ({ server, anyone }) => {
  const guest = await anyone.guest();
  const ticket = await guest.ticket('popstar');
  const round = playRound(ticket);
  await refused(anyone.send('GET', `/runs/${ticket.id}/replay`), 404, 'unknown_run');

  const verdict = await guest.call('PUT', `/runs/${ticket.id}/replay`, round.replay);
  await server.restart({ signal: 'SIGKILL' });

  assert.deepEqual(verdict, { score: round.score, rank: 1 });
  const [entry] = (await anyone.get('/boards/popstar/levels')).entries;
  assert.deepEqual([entry.name, entry.score, entry.run], [guest.name, round.score, ticket.id]);
  assert.deepEqual(await anyone.get(`/runs/${ticket.id}/replay`), round.replay);
  assert.equal((await anyone.get(`/runs/${ticket.id}`)).seed, ticket.seed);
  assert.equal((await guest.get('/boards/popstar/levels/me')).score, round.score);
});

serverTest('a ticket is for a ranked mode of the present rules', async ({ anyone }) => {
  const guest = await anyone.guest();
  const ask = (fields) => guest.send('POST', '/runs', { game: 'popstar', ...fields });
  const { revision } = (await anyone.get('/games')).games.find(({ id }) => id === 'popstar');

  await refused(ask({ game: 'chess' }), 404, 'unknown_game');
  await refused(ask({ mode: 'blitz' }), 404, 'unknown_mode');
  await refused(ask({ revision: revision + 1 }), 409, 'stale_revision');
  await refused(ask({ revision: '1' }), 400, 'invalid_field');
  const [first, second] = [await ask({ revision }), await ask()];
  assert.notEqual(first.body.seed, second.body.seed);
});

serverTest('a newcomer becomes a guest and gets a ticket in one request', async ({ anyone }) => {
  const stale = await anyone.send('POST', '/guests', { game: 'popstar', revision: 99 });
  const { token, name, ...ticket } = await anyone.call('POST', '/guests', { game: 'popstar' });
  const round = playRound({ game: 'popstar', ...ticket });

  const verdict = await handIn(anyone.with({ token }), ticket.id, round.replay);

  assert.deepEqual([stale.body.code, stale.headers.has('set-cookie')], ['stale_revision', false]);
  assert.deepEqual(verdict.body, { score: round.score, rank: 1 });
  assert.equal((await anyone.get('/boards/popstar/levels')).entries[0].name, name);
});

serverTest('a bad replay is refused, and the ticket stays good', async ({ server, anyone }) => {
  const [guest, thief] = [await anyone.guest(), await anyone.guest()];
  const [id] = await ticketsFor(guest, 1);
  const { replay } = roundOf(2);
  const round = { game: 'popstar', mode: 'classic', seed: '1' };
  const flipped = Buffer.from(replay);
  flipped[replay.length - 8] ^= 4;

  for (const [file, status, code] of [
    [Buffer.alloc(0), 422, 'malformed_replay'],
    [Buffer.from('{"score": 999999}'), 422, 'malformed_replay'],
    [replay.subarray(0, -5), 422, 'malformed_replay'],
    [flipped, 422, 'malformed_replay'],
    [Buffer.alloc(2 ** 20 + 1), 413, 'too_large'],
    [playRound({ ...round, seed: '2' }).replay, 422, 'wrong_seed'],
    [playRound({ ...round, mode: 'levels' }).replay, 422, 'wrong_setup'],
    [playRound(round, ['0 9']).replay, 422, 'unfinished'],
    [forge(replay, { game: 'snake' }), 422, 'wrong_game'],
    [forge(replay, { revision: 99 }), 409, 'stale_revision'],
    [forge(replay, { repeatFirstAction: 200 }), 422, 'illegal_action'],
    [forge(replay, { extraTicks: 60 * 3600 }), 422, 'too_fast'],
  ]) {
    await refused(handIn(guest, id, file), status, code);
  }
  await refused(handIn(thief, id, replay), 403, 'not_your_run');
  await refused(handIn(guest, '999', replay), 404, 'unknown_run');
  await refused(handIn(guest, 'abc', replay), 404, 'unknown_run');

  assert.deepEqual(server.sql('SELECT count(*) FROM runs'), [['0']]);
  assert.deepEqual(await rowsOf(anyone), []);
  assert.equal((await handIn(guest, id, replay)).body.score, roundOf(2).score);
});

serverTest('a ticket lapses after seven days', async ({ server, anyone }) => {
  const guest = await anyone.guest();
  const [early, late] = await ticketsFor(guest, 2);

  server.ageTickets(7 * day - 60_000);
  assert.equal((await handIn(guest, early, roundOf(1).replay)).status, 200);
  server.ageTickets(60_000);
  await refused(handIn(guest, late, roundOf(1).replay), 410, 'ticket_expired');
  assert.equal((await handIn(guest, early, roundOf(1).replay)).status, 200);
});

serverTest('a round sent many times to two servers counts once', async ({ anyone, startTwin }) => {
  const guest = await anyone.guest();
  const clients = [guest, guest.with({ server: await startTwin() })];
  const [id] = await ticketsFor(guest, 1);

  const replies = await Promise.all(
    Array.from({ length: 20 }, (_, n) => handIn(clients[n % 2], id, roundOf(3).replay)),
  );

  for (const { body } of replies) assert.deepEqual(body, { score: roundOf(3).score, rank: 1 });
  await refused(handIn(guest, id, roundOf(4).replay), 409, 'ticket_used');
  assert.equal((await guest.get('/me')).player.rounds, 1);
  assert.equal((await anyone.get('/games')).games.find(({ id }) => id === 'popstar').plays, 1);
  assert.equal((await anyone.get(board)).total, 1);
});

serverTest('my runs come newest first, a page at a time', async ({ anyone }) => {
  const guest = await anyone.guest();
  const runs = [];
  for (const rung of [1, 3, 2]) runs.unshift((await score(guest, rung)).run);
  await score(await anyone.guest(), 5);

  const first = await guest.get('/me/runs?limit=2');
  const second = await guest.get(`/me/runs?limit=2&after=${first.next}`);

  assert.deepEqual(
    [...first.runs, ...second.runs].map(({ id }) => id),
    runs,
  );
  assert.equal(second.next, null);
  assert.deepEqual((await guest.get('/me/runs?game=chess')).runs, []);
  assert.deepEqual((await guest.get('/me/bests')).bests, [
    { game: 'popstar', mode: 'classic', score: roundOf(3).score, rank: 2, run: runs[1] },
  ]);
});

serverTest(
  'a real-time round needs its time, and no revive',
  async ({ server, anyone }) => {
    const guest = await anyone.guest();
    const ticket = await guest.ticket('flappy');
    const fall = playRound(ticket);
    server.ageTickets(-10_000);

    await refused(handIn(guest, ticket.id, fall.replay), 422, 'too_fast');
    server.ageTickets(10_000 + Math.ceil((fall.ticks * 1000) / 60));
    await refused(handIn(guest, ticket.id, forge(fall.replay, { revive: true })), 422, 'revived');
    assert.equal((await handIn(guest, ticket.id, fall.replay)).body.score, fall.score);
  },
  { needs: ['flappy'] },
);

serverTest(
  'slow play and many pauses are ranked, and flagged for moderators alone',
  async ({ server, anyone, signInAdmin }) => {
    const [guest, admin] = [await anyone.guest(), await signInAdmin()];
    async function flagsOf(changes) {
      const ticket = await guest.ticket('flappy');
      const { replay, ticks } = playRound(ticket);
      server.ageTickets();
      const playedMs = Math.round(((ticks * 1000) / 60) * changes.pace) + (changes.extraMs ?? 0);
      await guest.call('PUT', `/runs/${ticket.id}/replay`, forge(replay, { ...changes, playedMs }));
      assert.equal((await guest.get(`/runs/${ticket.id}`)).flags, undefined);
      return (await admin.get(`/runs/${ticket.id}`)).flags;
    }

    assert.deepEqual(await flagsOf({ pace: 1.1, pauses: 5 }), []);
    assert.deepEqual(await flagsOf({ pace: 2, extraMs: 6000 }), ['slow']);
    assert.deepEqual(await flagsOf({ pace: 1, pauses: 1000 }), ['pauses']);

    const { runs } = await admin.get('/admin/runs?filter=flagged');
    assert.equal(runs.length, 2);
    await admin.call('PATCH', `/admin/runs/${runs[0].id}`, { flagged: false });
    assert.equal((await admin.get('/admin/stats')).totals.flagged_runs, 1);
  },
  { needs: ['flappy'] },
);

serverTest(
  "while one player's heavy replays are verified, others are answered",
  async ({ server, anyone }) => {
    const [heavy, light] = [await anyone.guest(), await anyone.guest()];
    const [quick] = await ticketsFor(light, 1);
    const ticket = await heavy.ticket('tower-defence');
    server.sql(`UPDATE tickets SET seed = 1, issued_at = issued_at - ${day}`);
    // It is played to its end before it is refused, so one ticket serves for all.
    const replay = forge(playRound({ ...ticket, seed: '1' }).replay, { extraTicks: 1 });
    const lightReplay = roundOf(1).replay;
    const count = 120;

    let answered = 0;
    const sent = Array.from({ length: count }, async () => {
      await refused(handIn(heavy, ticket.id, replay), 422, 'illegal_action');
      answered++;
    });
    await Promise.race(sent);
    await light.call('PUT', `/runs/${quick}/replay`, lightReplay);
    await anyone.get(board);

    assert.ok(answered < count);
    await Promise.all(sent);
  },
  { needs: ['tower-defence'] },
);
