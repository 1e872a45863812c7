import assert from 'node:assert/strict';
import { once } from 'node:events';

import { refused, serverTest } from './support/arcade.js';
import { connect, exchange } from './support/wire.js';

const statusesIn = (text) =>
  [...text.matchAll(/HTTP\/1\.1 (\d+)/g)].map((match) => Number(match[1]));
const post = (headers, body = '') =>
  `POST /api/v1/guests HTTP/1.1\r\nHost: x\r\n${headers}\r\n\r\n${body}`;
const last = 'GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n';

serverTest(
  'requests may follow each other on one connection, in any framing',
  async ({ server }) => {
    const answer = await exchange(
      server,
      [
        'HEAD /api/v1/games HTTP/1.1\r\n\r\n',
        post('Transfer-Encoding: chunked', '1\r\n{\r\n1\r\n}\r\n0\r\n\r\n'),
        post('Content-Length: 2', '{}'),
        'GET /api/v1/games?from=a|b&odd=%zz% HTTP/1.0\r\nConnection: keep-alive\r\n\r\n',
        ...Array(2000).fill('GET /healthz HTTP/1.1\r\n\r\n'),
        last,
      ].join(''),
    );

    assert.deepEqual(statusesIn(answer), Array(2005).fill(200));
    assert.equal(answer.split('"time_zone"').length, 2);
  },
);

serverTest('a client that asks before it sends a body is told to go on', async ({ server }) => {
  const { socket, closed } = await connect(server);
  socket.write(post('Expect: 100-continue\r\nContent-Length: 2\r\nConnection: close'));
  await once(socket, 'data');
  socket.write('{}');
  assert.deepEqual(statusesIn(await closed), [100, 200]);
});

serverTest(
  'a malformed or oversized request is refused, and nothing after it is read',
  async ({ server }) => {
    for (const [request, status] of [
      ['hello\r\n\r\n', 400],
      [post('Content-Length: 5\r\nTransfer-Encoding: chunked', '0\r\n\r\n'), 400],
      [post('Transfer-Encoding: gzip'), 400],
      [post('Content-Length: 1\r\nContent-Length: 2', '{}'), 400],
      [post('Content-Length: 99999999999'), 413],
      [post('Transfer-Encoding: chunked', '200000\r\n'), 413],
      [post(`Cookie: ${'x'.repeat(20_000)}`), 431],
      [post('Transfer-Encoding: chunked', `1;${'x'.repeat(100_000)}`), 431],
    ]) {
      assert.deepEqual(
        statusesIn(await exchange(server, request + last)),
        [status],
        request.slice(0, 90),
      );
    }
    assert.deepEqual(server.sql('SELECT count(*) FROM players'), [['0']]);
  },
);

serverTest('a bad address or body gets a problem that names it', async ({ anyone }) => {
  const send = (text) => anyone.send('POST', '/sessions', Buffer.from(text, 'latin1'));

  await refused(anyone.send('GET', '/nothing'), 404, 'not_found');
  await refused(anyone.send('GET', '/admin/nothing'), 401, 'unauthenticated');
  const wrong = await refused(anyone.send('GET', '/sessions'), 405, 'method_not_allowed');
  assert.equal(wrong.headers.get('allow'), 'POST, DELETE');
  for (const route of ['/boards/%FF/levels', '/boards/pop%00star/levels', '/games?q=%C0%80']) {
    await refused(anyone.send('GET', route), 400, 'malformed_request');
  }
  for (const text of [
    'name=Ann',
    '[]',
    '{"name":',
    '{"name":"\xFF"}',
    `{"a":${'['.repeat(9999)}`,
  ]) {
    await refused(send(text), 400, 'malformed_json');
  }
  await refused(send(' '.repeat(600_000)), 413, 'too_large');
  const missing = await refused(send('\xEF\xBB\xBF{"name":"Ann"}'), 400, 'invalid_field');
  assert.equal(missing.body.detail, "'password' is missing");
});

serverTest(
  'a client that stalls is dropped, which frees its place',
  async ({ server }) => {
    const stalled = [await connect(server), await connect(server)];
    stalled[0].socket.write('GET /heal');
    stalled[1].socket.write(post('Content-Length: 2', '{'));

    assert.deepEqual(await Promise.all(stalled.map(({ closed }) => closed)), ['', '']);
    assert.deepEqual(statusesIn(await exchange(server, last)), [200]);
  },
  { env: { ARCADE_CLIENT_TIMEOUT: '1' } },
);

serverTest(
  'a connection past the limit is told to come back',
  async ({ server }) => {
    const held = await connect(server);
    assert.match(await exchange(server, last), /^HTTP\/1.1 503 .*Retry-After: 1\r\n/s);
    held.socket.write(last);
    assert.deepEqual(statusesIn(await held.closed), [200]);
  },
  { args: ['--max-connections', '1'] },
);

serverTest('on SIGTERM, a request under way is answered first', async ({ server }) => {
  const [idle, busy] = [await connect(server), await connect(server)];
  busy.socket.write(post('Expect: 100-continue\r\nContent-Length: 2'));
  await once(busy.socket, 'data');

  const stopped = server.stop();
  assert.equal(await idle.closed, '');
  busy.socket.write('{}');

  assert.deepEqual(statusesIn(await busy.closed), [100, 200]);
  assert.equal(await stopped, 0);
});
