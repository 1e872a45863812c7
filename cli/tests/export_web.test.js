// `arcade export web`, in a sub-folder of a file host that knows nothing of it.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';

import { launchBrowser } from '../../e2e/support/browser.js';
import { startFileHost } from '../../e2e/support/file_host.js';
import { GamePage } from '../../e2e/support/game.js';
import { scratchFolder } from '../../e2e/support/processes.js';
import { arcadeBinary } from '../../e2e/support/server.js';
import { games } from '../../e2e/support/site.js';

const exportTo = (out, ...ids) =>
  execFileSync(arcadeBinary, ['export', 'web', ...ids, '--out', out]);

const site = scratchFolder();
exportTo(site);
const host = await startFileHost(site);

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** The test fails if the page asks for anything but the site's files. */
async function open(t, hash, options) {
  const faults = [];
  const prepare = (page) => {
    page.on('request', (request) => request.url().startsWith(host) || faults.push(request.url()));
    page.on('response', (response) => response.ok() || faults.push(response.url()));
  };
  const game = await GamePage.open(browser, `${host}#${hash}`, { prepare, ...options });
  game.hurry = true;
  t.after(async () => {
    await game.close();
    assert.deepEqual(faults, []);
  });
  return game;
}

test('every game opens from the list as practice, and its way out leads back', async (t) => {
  const game = await open(t, games[0].id, { device: 'phone' });
  await game.press('exit');
  assert.equal(await game.page.locator('.card').count(), games.length);

  for (const { id } of games) {
    await game.page.locator(`.poster[href="#${id}"]`).tap();
    await game.untilText(/^Practice: not ranked$/);
    assert.equal((await game.play()).game.run, '');
    await game.page.goBack();
    await game.page.locator('[data-game]').waitFor({ state: 'detached' });
  }
});

test('a hint loads, and is a move that scores', async (t) => {
  const game = await open(t, 'popstar');
  await game.play();
  await game.step(800);
  await game.press('hint');
  const { hint } = (await game.until(({ game }) => game.hint)).game;

  await game.tap(hint);

  await game.until(({ game }) => game.score > 0);
});

test('a round survives a reload, and its score becomes the best in the list', async (t) => {
  const game = await open(t, 'popstar');
  await game.play();
  await game.tap((await game.step(2000)).game.groups[0].at);
  const { score } = (await game.until(({ game }) => game.score > 0)).game;

  await game.reload();
  assert.equal((await game.until('playing')).game.score, score);
  await game.resign();
  await game.press('home');
  await game.press('exit');

  assert.equal(await game.page.locator('.badge').innerText(), `Best ${score}`);
});

test('the language follows the browser, and a choice reaches the games and lasts', async (t) => {
  const game = await open(t, '2048', { language: 'zh' });
  await game.untilText(/练习/);
  await game.press('exit');
  await game.page.getByRole('heading', { name: '全部游戏' }).waitFor();

  await game.page.getByRole('button', { name: 'EN' }).click();
  await game.page.reload();
  await game.page.getByRole('link', { name: 'Play 2048' }).click();

  await game.untilText(/Practice/);
});

test('an export of named games replaces an earlier one, and keeps what it did not write', () => {
  const out = scratchFolder();
  exportTo(out);
  fs.writeFileSync(path.join(out, 'CNAME'), 'games.example');

  exportTo(out, '2048');

  const [release] = fs.readdirSync(path.join(out, 'assets'));
  assert.deepEqual(fs.readdirSync(path.join(out, 'assets', release, 'games')), ['2048']);
  assert.doesNotMatch(fs.readFileSync(path.join(out, 'index.html'), 'utf8'), /popstar/);
  assert.ok(fs.existsSync(path.join(out, 'CNAME')));
});

test('an unknown game and a folder of other files are refused, and nothing is written', () => {
  const out = scratchFolder();
  fs.writeFileSync(path.join(out, 'index.html'), 'mine');

  for (const [ids, cause] of [
    [['chess'], /there is no game 'chess'/],
    [[], /neither empty nor an earlier export/],
  ]) {
    const { status, stderr } = spawnSync(arcadeBinary, ['export', 'web', ...ids, '--out', out]);
    assert.equal(status, 1);
    assert.match(`${stderr}`, cause);
  }
  assert.deepEqual(fs.readdirSync(out), ['index.html']);
  assert.equal(fs.readFileSync(path.join(out, 'index.html'), 'utf8'), 'mine');
});
