// The log and the metrics.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { password } from '../../e2e/support/api.js';
import { startPostgres } from '../../e2e/support/postgres.js';
import { startServer } from '../../e2e/support/server.js';
import { board, clientOf, refused, score, serverTest } from './support/arcade.js';
import { times, until } from './support/rush.js';
import { exchange } from './support/wire.js';

const greeting = /^(Pocket Arcade is|Its metrics are|Make the first administrator) at \S+$/;
const watched = { args: ['--metrics-listen', '127.0.0.1:0'] };

/** Every whole line but the greeting has to be JSON. */
function logOf(server, event) {
  const lines = server.output().split('\n').slice(0, -1);
  const entries = lines.filter((line) => !greeting.test(line)).map((line) => JSON.parse(line));
  return entries.filter((entry) => !event || entry.event === event);
}

const metricsUrl = (server) => server.output().match(/metrics are at (\S+)/)[1];

/** Gives the samples by name and labels. Each has to follow its metric's type. */
async function scrape(server) {
  const response = await fetch(metricsUrl(server));
  assert.match(response.headers.get('content-type'), /^text\/plain; version=0\.0\.4/);
  const samples = {};
  let metric;
  for (const line of (await response.text()).match(/.+/g)) {
    metric = line.match(/^# TYPE (\w+) (counter|gauge|histogram)$/)?.[1] ?? metric;
    if (line.startsWith('#')) continue;
    const [, series, value] = line.match(/^(\w+(?:{\w+="[^"]*"(?:,\w+="[^"]*")*})?) ([\d.e+-]+)$/);
    assert.ok(series.startsWith(metric) && !(series in samples), line);
    samples[series] = Number(value);
  }
  return samples;
}

serverTest(
  'the log is JSON lines, with no secret even when every request is in it',
  async ({ server, anyone }) => {
    const token = server.setupUrl.split('#')[1];
    const admin = anyone.with(
      await anyone.call('POST', '/setup', { token, name: 'Eve', password }),
    );
    await admin.get('/admin/users?q=needle');
    await refused(
      anyone.send('POST', '/sessions', { name: password, password }),
      401,
      'bad_credentials',
    );
    await exchange(server, Buffer.from('GET /"\\\xff HTTP/1.0\r\n\r\n', 'latin1'));
    await server.stop();
    await until(() => logOf(server, 'stopped').length > 0);

    const log = logOf(server);
    assert.deepEqual(
      log.map(({ event, path, status, code }) => [event, path, status, code].join(' ').trim()),
      [
        'started',
        'request /api/v1/setup 200',
        'request /api/v1/admin/users 200',
        'request /api/v1/sessions 401 bad_credentials',
        'request /"\\ 400',
        'draining',
        'stopped',
      ],
    );
    for (const { time, level } of log) {
      assert.deepEqual([new Date(time).toISOString(), level], [time, 'info']);
    }
    for (const secret of [token, admin.token, password, 'needle']) {
      assert.ok(!JSON.stringify(log).includes(secret));
    }
  },
  { env: { ARCADE_LOG_REQUESTS: '1' } },
);

test('an outage shows in the metrics, and in a log that it does not flood', async () => {
  const cluster = await startPostgres();
  const database = cluster.createDatabase().replace('arcade@', 'arcade:hunter2@');
  const server = await startServer({ database, ...watched });
  await cluster.stop();

  let failed = 0;
  const errors = () => logOf(server, 'database_unavailable');
  while (errors().length < 2) {
    await times(10, () => refused(clientOf(server).send('GET', board), 503, 'unavailable'));
    failed += 10;
  }

  const [first, second] = errors();
  assert.deepEqual([first.level, first.route], ['error', '/api/v1/boards/{game}/{mode}']);
  assert.match(first.cause, /^PostgreSQL: /);
  assert.ok(second.skipped > 0 && second.skipped < failed);
  assert.doesNotMatch(server.output(), /hunter2/);
  assert.equal((await scrape(server)).arcade_database_up, 0);
  assert.equal(await server.stop(), 0);
});

serverTest(
  'metrics count requests by route, at an address of their own',
  async ({ server, anyone }) => {
    const guest = await anyone.guest();
    await score(guest, 1);
    await times(3, (n) => refused(guest.send('GET', `/runs/${n + 50}`), 404, 'unknown_run'));
    await times(5, (n) => exchange(server, `ODD${n} /api/v1/odd/${n} HTTP/1.0\r\n\r\n`));

    const samples = await scrape(server);

    const run = 'method="GET",route="/api/v1/runs/{id}"';
    assert.deepEqual(
      [
        `arcade_requests_total{${run},status="404",code="unknown_run"}`,
        `arcade_request_duration_seconds_bucket{${run},le="+Inf"}`,
        `arcade_request_duration_seconds_count{${run}}`,
        'arcade_requests_total{method="other",route="none",status="404",code="not_found"}',
        'arcade_requests_total{method="PUT",route="/api/v1/runs/{id}/replay",status="200",code=""}',
        'arcade_rounds_total{game="popstar"}',
        'arcade_requests_under_way',
        'arcade_database_up',
      ].map((series) => samples[series]),
      [3, 3, 3, 5, 1, 1, 0, 1],
    );
    assert.ok(samples.process_resident_memory_bytes > 1e6 && samples.process_cpu_seconds_total > 0);
    assert.equal((await fetch(`${server.url}/metrics`)).status, 404);
    assert.equal((await fetch(new URL('/api/v1/games', metricsUrl(server)))).status, 404);
  },
  watched,
);

test('by default there are no metrics, and no line for a request', async () => {
  const server = await startServer();
  assert.equal((await fetch(`${server.url}/metrics`)).status, 404);
  await server.stop();
  await until(() => logOf(server, 'stopped').length > 0);

  assert.doesNotMatch(server.output(), /metrics/);
});
