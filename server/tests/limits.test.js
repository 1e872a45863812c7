import assert from 'node:assert/strict';

import { password } from '../../e2e/support/api.js';
import { refused, serverTest } from './support/arcade.js';

const times = (count, send) => Promise.all(Array.from({ length: count }, (_, n) => send(n)));
const from = (client, address) => client.with({ headers: { 'x-forwarded-for': address } });
const guess = (client, name = 'Ann') =>
  client.send('POST', '/sessions', { name, password: 'a guess' });

/** Sends until one is refused, and gives how many were not. An allowance refills meanwhile. */
async function allowance(send, atOnce = 20) {
  for (let allowed = 0; allowed < 2000; allowed += atOnce) {
    const limited = (await times(atOnce, send)).filter(({ status }) => status === 429);
    if (limited.length === 0) continue;
    assert.equal(limited[0].body.code, 'rate_limited');
    assert.ok(Number(limited[0].headers.get('retry-after')) >= 1);
    return allowed + atOnce - limited.length;
  }
  assert.fail('there is no limit');
}

serverTest('a class of 50 behind one address meets no limit', async ({ anyone }) => {
  await times(50, async (n) => {
    const guest = await anyone.guest();
    await times(3, () => guest.ticket('popstar'));
    const pupil = await guest.register(`Pupil ${n}`);
    await refused(guess(anyone, `Pupil ${n}`), 401, 'bad_credentials');
    await pupil.call('POST', '/games/popstar/comments', { text: 'Hello' });
  });
});

serverTest(
  'guests, tickets, comments and registrations are limited',
  async ({ server, anyone }) => {
    const [ann, bob] = [await anyone.register('Ann'), await anyone.register('Bob')];

    assert.ok((await allowance(() => ann.send('POST', '/runs', { game: 'popstar' }))) >= 120);
    await bob.ticket('popstar');
    assert.ok(
      (await allowance(() => ann.send('POST', '/games/popstar/comments', { text: 'Hi' }))) >= 20,
    );
    assert.ok((await allowance(() => anyone.send('POST', '/guests'))) >= 600);
    assert.ok(
      (await allowance(() => anyone.send('POST', '/accounts', { name: 'Cat', password: '' }))) >=
        298,
    );

    server.sql('UPDATE allowances SET full_at_us = full_at_us - 3600000000');
    await anyone.guest();
  },
);

serverTest(
  'wrong passwords are counted across servers, and right ones are not',
  async ({ anyone, startTwin }) => {
    const clients = [anyone, anyone.with({ server: await startTwin() })];
    await anyone.register('Ann');
    await times(11, () => anyone.signIn('Ann'));

    assert.equal(await allowance((n) => guess(clients[n % 2], n % 3 ? 'Ann' : 'ANN')), 10);

    await refused(anyone.send('POST', '/sessions', { name: 'Ann', password }), 429, 'rate_limited');
    await refused(guess(anyone, 'Bob'), 401, 'bad_credentials');
  },
);

serverTest(
  'a forwarded address is believed from a trusted proxy alone',
  async ({ server, anyone }) => {
    await anyone.register('Ann');
    assert.equal(await allowance((n) => guess(from(anyone, `203.0.113.${n}`)), 12), 10);

    await server.restart({ args: ['--trusted-proxy', '127.0.0.0/8,10.0.0.1'] });
    const throughTwo = (n) => from(anyone, `198.51.100.${n}, 2001:db8::${n + 1}, 10.0.0.1`);
    assert.equal(await allowance((n) => guess(throughTwo(n)), 12), 10);

    // The stranger has not locked the owner out.
    await from(anyone, '2001:db8:0:1::1').signIn('Ann');
    const secure = anyone.with({ headers: { 'x-forwarded-proto': 'https' } });
    assert.match((await secure.send('POST', '/guests')).headers.get('set-cookie'), /; Secure$/);
  },
);
