import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from './support/game.js';

const arcade = useArcade();

/** Starts PopStar and pops one group. */
async function underWay(t, path = '/play/popstar', options = {}) {
  const page = await arcade.open(t, path, { viewport: { width: 360, height: 640 }, ...options });
  await page.play();
  await pop(page);
  return page;
}

async function pop(page) {
  const { game } = await page.until((screen) => screen.game.groups.length > 0);
  await page.tap(game.groups.at(-1).at);
  return (await page.step()).game;
}

const board = async (mode = 'levels') =>
  (await (await fetch(`${arcade.server.url}/api/v1/boards/popstar/${mode}`)).json()).entries;

test('a ranked round goes on after a reload, and is on the board after a restart', async (t) => {
  const page = await underWay(t);
  const before = (await page.look()).game;

  await page.reload();
  const after = (await page.until('playing')).game;
  await pop(page);
  await page.resign();
  const score = await page.verifiedScore('popstar', 'levels');
  await arcade.server.restart();
  await page.reload();

  assert.deepEqual([after.hash, after.run], [before.hash, before.run]);
  assert.ok((await board()).some((entry) => entry.run === before.run && entry.score === score));
  assert.ok((await page.until('title')).texts.includes(String(score)), 'the local best shows');
});

test('with no server a round is practice, says so, and keeps a local best', async (t) => {
  const prepare = (page) => page.route('**/api/**', (route) => route.abort());
  const page = await underWay(t, '/play/popstar', { prepare });

  await page.resign();
  const { texts, game } = await page.untilText(/New best/);

  assert.equal(game.run, '');
  assert.ok(texts.includes('Practice: the server is out of reach'));
});

test('a result that could not be sent is sent by the next page, once', async (t) => {
  const page = await underWay(t);
  await page.page.route('**/replay', (route) => route.abort());
  await page.resign();
  const { game } = await page.untilText(/will be sent later/);

  await page.page.unroute('**/replay');
  await Promise.all([page.page.waitForResponse('**/replay'), page.reload()]);

  assert.equal((await board()).filter(({ run }) => run === game.run).length, 1);
});

test('a new game hands in the round that it replaces', async (t) => {
  const page = await underWay(t);
  const { run, score } = (await page.look()).game;

  await page.press('pause');
  await Promise.all([page.page.waitForResponse('**/replay'), page.press('restart')]);

  assert.equal((await board()).find((entry) => entry.run === run).score, score);
});

test('undo asks first, and then makes the round practice', async (t) => {
  const page = await underWay(t);
  const first = (await page.look()).game;
  await pop(page);

  await page.press('undo');
  await page.press('cancel');
  assert.equal((await page.step()).game.run, first.run);
  await page.press('undo');
  await page.press('confirm');
  const { game, texts } = await page.step();

  assert.deepEqual([game.hash, game.run], [first.hash, '']);
  assert.ok(texts.includes('Practice'));
});

test('a client of another revision is told to update, and can practise', async (t) => {
  const prepare = (page) =>
    page.route('**/{runs,guests}', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), revision: 999 } }),
    );
  const page = await underWay(t, '/play/popstar', { prepare });

  assert.ok((await page.look()).texts.includes('Practice: reload to get the new version'));
});

test('a row of the ranking and its own address both open the replay', async (t) => {
  const page = await underWay(t, '/play/popstar?mode=classic');
  await page.resign();
  const score = await page.verifiedScore('popstar', 'classic');
  await page.press('ranking');
  const [x, y] = (await page.untilText(/^Guest/).then(() => page.step(400))).nodes.find(
    ({ name }) => name === 'entries',
  ).at;

  await page.tap([x, y - 150]);
  await page.until(({ has, game }) => has('watching') && game.over && game.score === score);
  await page.goto(`${arcade.server.url}/watch/${(await board('classic'))[0].run}`);

  assert.equal(
    (await page.until(({ has, game }) => has('watching') && game.over)).game.score,
    score,
  );
});

test('the language changes at once and is remembered, as are the other settings', async (t) => {
  const page = await arcade.open(t, '/play/popstar');
  await page.press('settings');
  await page.press('debug');
  await page.press('language', 'more');
  await page.untilText(/^设置$/);

  await page.reload();
  await page.press('settings');

  assert.deepEqual(
    (await page.step()).texts.filter((text) => /^[开关]$/.test(text)),
    ['开', '开', '关', '开'],
  );
});

test('with storage blocked a round still plays and is ranked', async (t) => {
  const prepare = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new Error('blocked');
        },
      }),
    );
  const page = await underWay(t, '/play/popstar', { prepare });

  await page.resign();

  assert.ok((await page.verifiedScore('popstar', 'levels')) > 0);
});

test('a download that fails is tried again, and then offered again', async (t) => {
  let failures = 0;
  const prepare = (page) =>
    page.route('**/game.wasm', (route) => (++failures <= 2 ? route.abort() : route.continue()));
  const page = await arcade.open(t, '/play/popstar', { prepare });
  assert.ok((await page.look()).has('title'));

  failures = -99;
  await page.page.reload();
  const retry = page.page.getByText('could not be loaded');
  await retry.waitFor();
  failures = 99;
  page.errors.length = 0;
  await retry.click();

  await page.until('title');
});

test('a still board asks for no frame, and sound starts only with the first touch', async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.heard = [];
      AudioBufferSourceNode.prototype.start = function (when) {
        const peak = this.buffer
          .getChannelData(0)
          .reduce((most, sample) => Math.max(most, Math.abs(sample)));
        window.heard.push({ seconds: this.buffer.duration, peak });
        start.call(this, when);
      };
    });
  const page = await arcade.open(t, '/play/popstar?seed=1', { prepare });
  page.hurry = true;
  await page.step(500);
  assert.deepEqual(await page.page.evaluate(() => window.heard), []);

  await page.play();
  await pop(page);
  await page.step(3000);

  const heard = await page.page.evaluate(() => window.heard);
  assert.equal(await page.page.evaluate(() => window.manualClock.wantsFrame()), false);
  assert.ok(
    heard.some(({ seconds }) => seconds > 10) && heard.some(({ seconds }) => seconds < 0.2),
  );
  assert.ok(
    heard.every(({ peak }) => peak > 0.05 && peak <= 1),
    'audible, and not clipped',
  );
});
