// The limits that docs/operating.md puts on one request's work, each tried at its edge.

import assert from 'node:assert/strict';

import { playRound } from '../../e2e/support/api.js';
import { refused, serverTest } from './support/arcade.js';
import { forge } from './support/forge.js';

serverTest(
  'a replay of too many ticks or records is refused before it is played',
  async ({ server, anyone }) => {
    const guest = await anyone.guest();
    const ticket = await guest.ticket('snake');
    const { replay } = playRound(ticket, ['resign']);
    const handIn = (changes) =>
      guest.send('PUT', `/runs/${ticket.id}/replay`, forge(replay, changes));
    const twoHours = 2 * 60 * 60 * 60;
    server.ageTickets();

    await refused(handIn({ extraTicks: twoHours }), 422, 'illegal_action');
    await refused(handIn({ extraTicks: twoHours + 1 }), 422, 'replay_too_long');
    await refused(handIn({ pauses: 1_000_000 }), 422, 'replay_too_long');
    assert.equal((await handIn({})).status, 200);
  },
  { needs: ['snake'] },
);

serverTest(
  'a refereed round takes 1,000 moves at once, and ends at 20,000',
  async ({ anyone }) => {
    const guest = await anyone.guest();
    const { id } = await guest.ticket('minesweeper', 'beginner');
    const flag = (from, count) =>
      guest.send('POST', `/runs/${id}/actions`, { from, actions: Array(count).fill('flag 0 0') });

    await refused(flag(0, 1001), 400, 'invalid_field');
    for (let from = 0; from < 19_000; from += 1000) await flag(from, 1000);
    assert.equal((await flag(19_000, 999)).body.over, false);
    assert.equal((await flag(19_999, 1)).body.over, true);
  },
  { needs: ['minesweeper'] },
);

serverTest('JSON may be 8 deep', async ({ anyone }) => {
  const guest = await anyone.guest();
  const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);
  const ask = (depth) => guest.send('POST', '/runs', { game: 'popstar', more: nested(depth - 1) });

  assert.equal((await ask(8)).status, 200);
  await refused(ask(9), 400, 'malformed_json');
});
