import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';

import { useArcade } from '../../../e2e/support/game.js';
import { answered, cellsShowing, followHints, hint, indexOf, placeOf, tileAt } from './field.js';

const arcade = useArcade();
const actions = '**/runs/*/actions';

test('a ranked round is won by touch, through lost replies and a reload', async (t) => {
  const page = await arcade.open(t, '/play/minesweeper?mode=beginner-no-guess', {
    device: 'phone',
  });
  await page.play();
  let game = await followHints(page, 1);
  const { run } = game;

  // The referee plays each batch, but its answer never arrives.
  await page.page.route(actions, (route) => route.fetch().then(() => route.abort()));
  const safe = hint(game);
  const flagged = cellsShowing(game, '#').findLast((cell) => String(cell) !== String(safe));
  await page.press('flag switch');
  await page.tap(placeOf(game, flagged));
  await page.untilText(/Reconnecting/);
  await page.page.unrouteAll({ behavior: 'ignoreErrors' });
  assert.equal(tileAt(await answered(page), flagged), 'F', 'sent twice, it is toggled once');

  // Now nothing gets through, and the page goes away with two actions unsent.
  await page.page.route(actions, (route) => route.abort());
  await page.tap(placeOf(game, flagged));
  await page.press('flag switch');
  await page.tap(placeOf(game, safe));
  await page.page.goto('about:blank');
  await page.page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto(`${arcade.server.url}/play/minesweeper`);
  game = await answered(page);

  assert.equal(game.run, run);
  assert.notEqual(tileAt(game, flagged), 'F');
  assert.match(tileAt(game, safe), /\d/);
  await followHints(page);
  assert.ok((await page.verifiedScore('minesweeper', 'beginner-no-guess')) > 0);
});

test('presses and flags show before the referee answers, and input never waits', async (t) => {
  const page = await arcade.open(t, '/play/minesweeper?mode=beginner-no-guess');
  await page.play();
  const game = await followHints(page, 1);
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.page.route(actions, async (route) => {
    await Promise.all([held, delay(100)]);
    await route.continue();
  });
  const safe = hint(game);
  const other = cellsShowing(game, '#').findLast((cell) => String(cell) !== String(safe));
  const toggleFlag = () => page.page.mouse.click(...placeOf(game, other), { button: 'right' });

  await toggleFlag();
  await page.page.mouse.move(...placeOf(game, safe));
  await page.page.mouse.down();
  const pressing = (await page.step()).game;
  await page.page.mouse.up();
  await toggleFlag();
  const waiting = (await page.step()).game;

  assert.equal(tileAt(pressing, other), 'F');
  assert.equal(pressing.pressed, 1);
  assert.equal(tileAt(waiting, other), '#');
  assert.ok(waiting.awaited[indexOf(game, safe)]);
  assert.equal(waiting.pending, 3);
  letThrough();
  assert.match(tileAt(await answered(page), safe), /\d/);
  await followHints(page);
  await page.verifiedScore('minesweeper', 'beginner-no-guess');
});

/** Plays until it hits a mine, and gives the layout and all that the page had just before. */
async function eavesdrop(t, query) {
  const replies = [];
  const page = await arcade.open(t, `/play/minesweeper?mode=hell${query}`, {
    async prepare(tab) {
      tab.on('response', (reply) => reply.url().includes('/api/') && replies.push(reply.text()));
      tab.on('console', (message) => replies.push(message.text()));
      await tab.addInitScript(() => {
        const { instantiate } = WebAssembly;
        WebAssembly.instantiate = async (...args) => (window.instance = await instantiate(...args));
      });
    },
  });
  await page.play();
  let game = await followHints(page, 2);
  if (game.over) return eavesdrop(t, query);

  const [memory, storage] = await page.page.evaluate(() => [
    new TextDecoder('x-user-defined').decode(window.instance.exports.memory.buffer),
    JSON.stringify(localStorage),
  ]);
  const told = await Promise.all(replies);
  for (const cell of cellsShowing(game, '#')) {
    await page.tap(placeOf(game, cell));
    if ((game = await answered(page)).over) break;
  }
  const mines = new Set(cellsShowing(game, 'm*').map((cell) => indexOf(game, cell)));
  assert.equal(mines.size, 200);
  const layout = game.tiles.map((_, index) => Number(mines.has(index)));
  // Each character of that encoding has its byte as its low half.
  return {
    memory: Buffer.from(memory, 'latin1'),
    storage,
    told,
    layout,
    last: await replies.at(-1),
  };
}

test('before the end, no reply, log, storage or memory holds the mines or the seed', async (t) => {
  const { memory, storage, told, layout, last } = await eavesdrop(t, '');
  const lastRow = layout.slice(-25);
  const asText = lastRow.map((mine) => (mine ? '*' : '.')).join('');

  assert.ok(last.includes(asText), 'the last reply does hold them');
  assert.ok(told.some((reply) => reply.includes('"visible"')));
  for (const text of [...told, storage])
    assert.doesNotMatch(text, /\*|position|bbbv|hash|seed\\?":\\?"[1-9]/);
  assert.ok(!memory.includes(asText));
  assert.ok(!memory.includes(Buffer.from(layout.slice(-100))));
});

test('the same search does find the mines in the memory of a practice round', async (t) => {
  const { memory, layout } = await eavesdrop(t, '&seed=4');

  assert.ok(memory.includes(Buffer.from(layout.slice(-100))));
});

for (const [kind, query] of [
  ['ranked', ''],
  ['practice', '&seed=3'],
]) {
  test(`a resigned ${kind} round shows its mines, and so does its replay`, async (t) => {
    const page = await arcade.open(t, `/play/minesweeper?mode=intermediate${query}`);
    page.hurry = true;
    const minesShown = ({ game }) => cellsShowing(game, 'm').length;
    await page.play();
    assert.equal(minesShown({ game: await followHints(page, 1) }), 0);

    await page.resign();
    assert.equal(minesShown(await page.until('watch', { stepMs: 200 })), 40);

    await page.step(400);
    await page.press('watch');
    await page.until('watching');
    assert.equal(minesShown(await page.until(({ game }) => game.over, { stepMs: 200 })), 40);
  });
}
