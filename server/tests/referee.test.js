import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { playRound } from '../../e2e/support/api.js';
import { arcadeBinary } from '../../e2e/support/server.js';
import { refused, serverTest } from './support/arcade.js';

const mines = { needs: ['minesweeper'] };
const beginners = '/boards/minesweeper/beginner';

const send = (client, { id }, from, ...actions) =>
  client.send('POST', `/runs/${id}/actions`, { from, actions });
const play = async (...request) => (await send(...request)).body;

/** Only the database knows the seed. Gives the cells that the first reveal leaves covered. */
function peek(server, ticket, first) {
  const [[signed]] = server.sql(`SELECT seed FROM tickets WHERE id = ${ticket.id}`);
  const round = { ...ticket, seed: String(BigInt.asUintN(64, BigInt(signed))) };
  const cells = Array.from({ length: 81 }, (_, n) => [n % 9, Math.floor(n / 9)]);
  const { visible } = playRound(round, [first]);
  const { position } = playRound(round, [first, ...cells.map(([x, y]) => `reveal ${x} ${y}`)]);
  const covered = cells.filter(([x, y]) => visible[y][x] === '#');
  const reveals = (mined) =>
    covered
      .filter(([x, y]) => (position[y][x] !== '.') === mined)
      .map((c) => `reveal ${c.join(' ')}`);
  return { seed: round.seed, safe: reveals(false), deadly: reveals(true) };
}

serverTest(
  'a win is timed by the server, and nothing before it gives a mine away',
  async ({ server, anyone }) => {
    const guest = await anyone.guest();
    const ticket = await guest.ticket('minesweeper', 'beginner');
    const { seed, safe } = peek(server, ticket, 'reveal 4 4');

    const opened = await play(guest, ticket, 0, 'reveal 4 4');
    assert.deepEqual([ticket.seed, opened.over, opened.clock_ms], [undefined, false, 0]);
    assert.doesNotMatch(JSON.stringify(opened), new RegExp(`\\*|position|bbbv|${seed}`));
    for (const route of [`/runs/${ticket.id}`, `/runs/${ticket.id}/replay`]) {
      await refused(guest.send('GET', route), 404, 'unknown_run');
    }
    assert.deepEqual((await guest.get('/me/export')).runs, []);
    const { replay } = playRound({ ...ticket, seed }, ['reveal 4 4', ...safe]);
    await refused(guest.send('PUT', `/runs/${ticket.id}/replay`, replay), 409, 'refereed');

    server.sql('UPDATE tickets SET started_at = started_at - 90000');
    const won = await play(guest, ticket, 1, ...safe);

    assert.deepEqual([won.over, won.counts, won.rank, won.next], [true, true, 1, 1 + safe.length]);
    assert.ok(won.score >= 90_000 && won.score === won.clock_ms);
    assert.deepEqual(await play(guest, ticket, 1, ...safe), won);
    assert.equal((await anyone.get(beginners)).entries[0].score, won.score);
    const input = await anyone.get(`/runs/${ticket.id}/replay`);
    assert.equal(
      JSON.parse(execFileSync(arcadeBinary, ['verify', '-'], { input })).score,
      won.score,
    );
  },
  mines,
);

serverTest(
  'the quicker of two wins ranks first, and a loss not at all',
  async ({ server, anyone }) => {
    async function finish(seconds, pick) {
      const guest = await anyone.guest();
      const ticket = await guest.ticket('minesweeper', 'beginner');
      const moves = peek(server, ticket, 'reveal 0 0')[pick];
      await play(guest, ticket, 0, 'reveal 0 0');
      server.sql(`UPDATE tickets SET started_at = started_at - ${seconds * 1000}`);
      const { counts, rank } = await play(guest, ticket, 1, ...moves);
      return [counts, rank];
    }

    assert.deepEqual(await finish(2000, 'safe'), [true, 1]);
    assert.deepEqual(await finish(1, 'deadly'), [false, null]);
    assert.deepEqual(await finish(1000, 'safe'), [true, 1]);
    assert.deepEqual(await finish(3000, 'safe'), [true, 3]);
    assert.equal((await anyone.get(beginners)).total, 3);
  },
  mines,
);

serverTest(
  'batches are ordered and may be repeated, on any server',
  async ({ server, anyone, startTwin }) => {
    const guest = await anyone.guest();
    const elsewhere = guest.with({ server: await startTwin() });
    const ticket = await guest.ticket('minesweeper', 'beginner');
    const topRow = async (...request) => (await play(...request)).visible[0];

    assert.equal(await topRow(guest, ticket, 0, 'flag 0 0'), 'F########');
    assert.equal(await topRow(elsewhere, ticket, 0, 'flag 0 0', 'flag 1 0'), 'FF#######');
    assert.equal(await topRow(guest, ticket, 2, 'flag 99 99', 'FLAG 2 0'), 'FFF######');
    const gap = await refused(send(guest, ticket, 5, 'flag 3 0'), 409, 'action_gap');
    assert.equal(gap.body.next, 4);
    for (const move of ['dig 1 1', '', 'flag 1 1\nflag 2 2']) {
      await refused(send(guest, ticket, 4, 'flag 3 0', move), 422, 'malformed_move');
    }
    await refused(send(await anyone.guest(), ticket, 0), 403, 'not_your_run');
    assert.equal(await topRow(guest, ticket, 0), 'FFF######');

    await server.restart({ signal: 'SIGKILL' });
    const resumed = await play(guest, ticket, 0);
    assert.deepEqual([resumed.next, resumed.visible[0]], [4, 'FFF######']);
    const resigned = await play(guest, ticket, 4, 'resign');
    assert.deepEqual([resigned.over, resigned.counts, resigned.rank], [true, false, null]);
    await refused(guest.send('POST', '/runs', { ...ticket, mode: 'custom' }), 400, 'not_ranked');
  },
  mines,
);

serverTest(
  'of several moves sent at once for one turn, all are shown the one that was played',
  async ({ anyone, startTwin }) => {
    const guest = await anyone.guest();
    const clients = [guest, guest.with({ server: await startTwin() })];
    const ticket = await guest.ticket('minesweeper', 'beginner');

    const replies = await Promise.all(
      Array.from({ length: 9 }, (_, x) => play(clients[x % 2], ticket, 0, `reveal ${x} ${x}`)),
    );

    assert.equal(new Set(replies.map(({ seen }) => seen)).size, 1);
  },
  mines,
);

serverTest(
  'the server plays the other side, and its moves are in the log',
  async ({ server, anyone }) => {
    const guest = await anyone.guest();
    const ticket = await guest.ticket('gomoku');
    const stones = ({ position }, colour) => position.join('').split(colour).length - 1;

    let seen = await play(guest, ticket, 0, '7 7');
    assert.deepEqual([stones(seen, 'B'), stones(seen, 'W')], [1, 1]);
    await server.restart();
    assert.deepEqual((await play(guest, ticket, 1, '7 7')).position, seen.position);

    for (let move = 0; !seen.over; move++) {
      seen = await play(guest, ticket, 2 + move, `${(2 * move) % 14} ${2 * Math.floor(move / 7)}`);
    }
    assert.deepEqual([seen.winner, seen.counts, seen.rank], ['W', false, null]);
  },
  { needs: ['gomoku'] },
);
