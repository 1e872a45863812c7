import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from './support/game.js';

const arcade = useArcade();

const hinted = async (page) => (await page.until(({ game }) => game.hint)).game;

async function follow(page, { hint, centre }) {
  if (centre)
    await page.drag(
      centre,
      centre.map((at, axis) => at + 60 * hint[axis]),
    );
  else await page.tap(hint);
  return (await page.step(1000)).game;
}

for (const id of ['popstar', '2048', 'minesweeper', 'gomoku']) {
  test(`${id}: a hint warns first, is never ranked, and is a move that can be played`, async (t) => {
    const page = await arcade.open(t, `/play/${id}`, { viewport: { width: 390, height: 700 } });
    page.hurry = true;
    assert.notEqual((await page.play()).game.run, '');
    await page.step(800);

    await page.press('hint');
    await page.untilText(/not be ranked|is not ranked/);
    await page.press('confirm');
    // A refereed round has made way for a practice one.
    await page.step(800);
    if (['minesweeper', 'gomoku'].includes(id)) await page.press('hint');
    const first = await hinted(page);
    const after = await follow(page, first);
    await page.press('hint');
    await hinted(page);

    assert.equal(first.run, '');
    assert.ok(after.actions > first.actions && !after.hint);
  });
}

test('a hint module is downloaded only when it is asked for, and a failure says so', async (t) => {
  let requests = 0;
  const prepare = (page) => page.route('**/hint.wasm', (route) => (requests++, route.abort()));
  const page = await arcade.open(t, '/play/2048?seed=1', { prepare });
  await page.play();
  assert.equal(requests, 0);

  await page.page.keyboard.press('KeyH');

  await page.untilText(/could not be loaded/);
});
