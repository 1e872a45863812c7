import assert from 'node:assert/strict';
import fs from 'node:fs';
import zlib from 'node:zlib';

import { board, refused, roundOf, rowsOf, score } from './support/arcade.js';
import { serverTest, ticketsFor } from './support/arcade.js';
import { exchange, rawGet } from './support/wire.js';

const built = (path) => fs.readFileSync(new URL(`../../build/wasm/site/${path}`, import.meta.url));

async function launchOf(server, address) {
  const response = await fetch(server.url + address);
  assert.equal(response.status, 200, address);
  return JSON.parse((await response.text()).match(/id="launch">(.*?)<\/script>/s)[1]);
}

serverTest(
  'files are served for ever under their hash, in a form that the client takes',
  async ({ server }) => {
    const { assets } = await launchOf(server, '/play/popstar');
    const url = `${server.url}${assets}player.js`;

    for (const [accepted, coding, decode] of [
      ['gzip, deflate, br', 'br', zlib.brotliDecompressSync],
      ['gzip;q=0.5, br;q=0', 'gzip', zlib.gunzipSync],
      ['', undefined, (bytes) => bytes],
    ]) {
      const { headers, body } = await rawGet(url, { 'accept-encoding': accepted });
      assert.equal(headers['content-encoding'], coding);
      assert.deepEqual(decode(body), built('player.js'));
      assert.deepEqual(
        [headers.vary, headers['cache-control']],
        ['Accept-Encoding', 'public, max-age=31536000, immutable'],
      );
    }
    const cover = await rawGet(`${server.url}${assets}games/popstar/cover.png`);
    assert.deepEqual(
      [cover.headers['content-type'], cover.body],
      ['image/png', built('games/popstar/cover.png')],
    );

    for (const path of [
      '/assets/0123456789abcdef/player.js',
      `${assets}../../etc/passwd`,
      assets,
    ]) {
      assert.match(
        await exchange(server, `GET ${path} HTTP/1.0\r\n\r\n`),
        /^HTTP\/1.1 404 .*no-cache/s,
      );
    }
  },
);

serverTest('every page has the strict policy and no unfilled blank', async ({ server }) => {
  const pages = ['/', '/games/popstar', '/rankings/popstar/levels', '/me', '/account/new'];
  for (const address of [
    ...pages,
    '/admin',
    '/admin/setup',
    '/play/popstar/',
    '/sw.js',
    '/manifest.webmanifest',
  ]) {
    const response = await fetch(server.url + address);
    assert.deepEqual([response.status, response.headers.get('cache-control')], [200, 'no-cache']);
    assert.match(
      response.headers.get('content-security-policy'),
      /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval';/,
    );
    assert.doesNotMatch(await response.text(), /{{\w+}}/, address);
  }
});

serverTest("a game's page takes a mode, a seed or a challenge", async ({ server, anyone }) => {
  const name = '</script>{{title}}<!--';
  const { run, score: points } = await score(await anyone.register(name), 2);
  const { assets } = await launchOf(server, '/play/popstar');
  const usual = { game: 'popstar', assets, api: '/api/v1' };

  assert.deepEqual(
    await launchOf(server, '/play/popstar?mode=samegame&seed=18446744073709551615'),
    {
      ...usual,
      mode: 'samegame',
      seed: '18446744073709551615',
    },
  );
  assert.deepEqual(await launchOf(server, `/play/popstar?challenge=${run}`), {
    ...usual,
    mode: 'classic',
    seed: '1',
    settings: {},
    challenge: { name, score: points },
  });
  assert.deepEqual(await launchOf(server, `/watch/${run}`), { ...usual, watch: run });
});

serverTest('a bad link gets a page that says why', async ({ server, anyone }) => {
  const unfinished = await (await anyone.guest()).ticket('popstar');
  for (const [address, status, why] of [
    ['/play/<script>', 404, /no game '&lt;script>'/],
    ['/play/popstar?mode=blitz', 404, /it has levels, classic/],
    ['/play/popstar?seed=18446744073709551616', 400, /'seed' must be/],
    [`/play/popstar?challenge=${unfinished.id}`, 404, /no such run/],
    [`/watch/${unfinished.id}`, 404, /no such run/],
    ['/players/popstar/0', 404, /never served/],
    ['/nowhere', 404, /no such address/],
  ]) {
    const response = await fetch(server.url + address);
    assert.deepEqual(
      [response.status, response.headers.get('content-type')],
      [status, 'text/html; charset=utf-8'],
    );
    assert.match(await response.text(), why);
  }
});

serverTest(
  'a stored player has its files inside it, and no origin or network',
  async ({ server }) => {
    const [[revision]] = server.sql("SELECT revision FROM stored_players WHERE game = 'popstar'");
    const address = `/players/popstar/${revision}`;

    const { files, api } = await launchOf(server, address);
    const { headers, body } = await rawGet(server.url + address, { 'accept-encoding': 'gzip' });

    assert.equal(api, undefined);
    for (const path of ['ui.png', 'games/popstar/game.wasm', 'games/popstar/art.png']) {
      assert.deepEqual(Buffer.from(files[path].split(',')[1], 'base64'), built(path));
    }
    assert.ok(zlib.gunzipSync(body).includes(built('player.js').toString('base64')));
    assert.match(headers['content-security-policy'], /^sandbox allow-scripts; default-src 'none';/);
    assert.doesNotMatch(headers['content-security-policy'], /-src[^;]*('self'|http|\*)/);
  },
);

serverTest(
  "another revision's runs stay to be watched, and its tickets end",
  async ({ server, anyone }) => {
    const guest = await anyone.guest();
    const { run } = await score(guest, 1);
    const [ticket] = await ticketsFor(guest, 1);
    server.sql('UPDATE seasons SET revision = 0; UPDATE stored_players SET revision = 0');
    await refused(guest.send('POST', '/runs', { game: 'popstar' }), 503, 'unavailable');

    await server.restart();

    assert.deepEqual(
      [await rowsOf(anyone), await rowsOf(anyone, `${board}?season=1`)],
      [[], [[1, run]]],
    );
    await refused(
      guest.send('PUT', `/runs/${ticket}/replay`, roundOf(1).replay),
      409,
      'stale_revision',
    );
    const { storedPlayer } = await launchOf(server, `/watch/${run}`);
    assert.equal(storedPlayer, '/players/popstar/0');
    assert.equal((await launchOf(server, storedPlayer)).game, 'popstar');
    assert.equal((await fetch(`${server.url}/play/popstar?challenge=${run}`)).status, 409);
    assert.equal((await score(guest, 1)).rank, 1);
  },
);
