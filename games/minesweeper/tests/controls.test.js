import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from '../../../e2e/support/game.js';
import { answered, cellsShowing, placeOf, tileAt } from './field.js';

const arcade = useArcade();

async function practise(t, query, options) {
  const page = await arcade.open(t, `/play/minesweeper?${query}`, options);
  page.hurry = true;
  await page.play();
  return page;
}

// Seed 1, opened at 2 2, has a 1 at `one`, whose mine is `mine` and whose chord opens `spare`.
const [first, one, mine, spare] = [
  [2, 2],
  [3, 3],
  [4, 3],
  [4, 2],
];

const pitchOf = (game) =>
  Math.hypot(...placeOf(game, [1, 0]).map((at, i) => at - game.corners[0][i]));

test('a chord is both buttons, the middle one or a click on the number', async (t) => {
  const page = await practise(t, 'seed=1');
  const { mouse } = page.page;
  const chords = [
    () => mouse.down().then(() => mouse.up()),
    () => mouse.down({ button: 'middle' }).then(() => mouse.up({ button: 'middle' })),
    async () => {
      await mouse.down({ button: 'right' });
      await mouse.down();
      await mouse.up({ button: 'right' });
      await mouse.up();
    },
  ];
  for (const chord of chords) {
    const game = await answered(page);
    await page.tap(placeOf(game, first));
    await mouse.move(...placeOf(game, one));
    await chord();
    assert.equal(tileAt(await answered(page), spare), '#', 'without its flag it does nothing');

    await mouse.click(...placeOf(game, mine), { button: 'right' });
    await mouse.move(...placeOf(game, one));
    await chord();

    assert.match(tileAt(await answered(page), spare), /\d/);
    await page.press('pause');
    await page.press('restart');
    await page.until(({ game }) => game && tileAt(game, first) === '#');
  }
});

test('a right click cycles through the question mark only once that is switched on', async (t) => {
  const page = await practise(t, 'seed=1');
  const cycle = async (clicks) => {
    let shown = '';
    for (let game = await answered(page); shown.length < clicks; shown += tileAt(game, mine)) {
      await page.page.mouse.click(...placeOf(game, mine), { button: 'right' });
      game = await answered(page);
    }
    return shown;
  };
  assert.equal(await cycle(2), 'F#');

  await page.press('pause');
  await page.press('settings');
  await page.press('question marks');
  await page.page.keyboard.press('Escape');
  await page.press('resume');

  assert.equal(await cycle(3), 'F?#');
});

test('the keyboard alone digs, flags and loses, and the result tells the 3BV', async (t) => {
  const page = await practise(t, 'seed=1');
  const type = async (...keys) => {
    for (const key of keys) await page.page.keyboard.press(key);
    return answered(page);
  };
  // The cursor appears in the middle.
  await type('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'Space');

  assert.equal(
    tileAt(await type('ArrowRight', 'ArrowRight', 'ArrowDown', 'KeyF', 'Space'), mine),
    'F',
  );
  const game = await type('KeyF', 'Space');

  assert.equal(tileAt(game, mine), '*');
  assert.equal(cellsShowing(game, 'm').length, 9);
  await page.untilText(/^3BV \d+ of \d+ · \d+\.\d\d a second$/);
});

test('a still board draws only for its clock, which a pause stops in practice', async (t) => {
  const page = await practise(t, 'seed=1');
  await page.tap(placeOf(await answered(page), first));
  await page.step(1500);
  const frames = () => page.page.evaluate(() => window.manualClock.frames);
  const before = await frames();
  await page.step(1000);
  // The clock's timer is a real one, so it may ask for its frame at any step.
  assert.ok((await frames()) - before <= 2);

  await page.press('pause');
  await page.step(60_000, { frameMs: 10_000 });
  await page.press('resume');

  assert.ok((await page.step()).texts.includes('0:02'));
});

test('a long press flags, the switch swaps it with a tap, and a slip does nothing', async (t) => {
  const page = await practise(t, 'seed=1', { device: 'phone' });
  const game = await answered(page);
  const hold = async (cell) => {
    await page.touch('Start', [placeOf(game, cell)]);
    assert.equal((await page.step()).game.pressed, 1);
    await page.step(350);
    await page.touch('End');
    return tileAt(await answered(page), cell);
  };
  await page.tap(placeOf(game, first));

  assert.equal(await hold(mine), 'F');
  const { tiles } = await answered(page);
  await page.drag(placeOf(game, spare), placeOf(game, [7, 7]));
  assert.deepEqual((await answered(page)).tiles, tiles);
  await page.press('flag switch');
  await page.tap(placeOf(game, mine));
  assert.equal(tileAt(await answered(page), mine), '#');
  assert.match(await hold(spare), /\d/);
});

test('on a phone, Hell zooms in at the first tap, and pans and pinches without digging', async (t) => {
  const page = await practise(t, 'mode=hell&seed=1', { device: 'phone' });
  const whole = await answered(page);
  await page.tap(placeOf(whole, [12, 12]));
  const close = (await page.step(1000, { frameMs: 50 })).game;
  assert.equal(tileAt(close, [12, 12]), '0');
  assert.ok(pitchOf(close) > 34, `${pitchOf(close)} pixels`);

  for (let drags = 0; drags < 2; drags++) await page.drag([340, 640], [40, 200]);
  const panned = (await page.step(1000, { frameMs: 50 })).game;
  assert.deepEqual(panned.tiles, close.tiles);
  await page.press('flag switch');
  await page.tap(placeOf(panned, [24, 24]));
  const flagged = await answered(page);
  assert.equal(tileAt(flagged, [24, 24]), 'F');

  await page.touch('Start', [
    [60, 300],
    [330, 500],
  ]);
  await page.touch('Move', [
    [180, 390],
    [210, 410],
  ]);
  await page.touch('End');
  const pinched = (await page.step(400, { frameMs: 50 })).game;
  assert.deepEqual(pinched.corners, whole.corners);

  await page.tap(placeOf(pinched, [0, 0]));
  const again = (await page.step(1000, { frameMs: 50 })).game;
  assert.deepEqual(again.tiles, flagged.tiles, 'a tap on cells this small only zooms in');
  assert.ok(pitchOf(again) > 34);
});

test('Expert lies on its side on an upright phone, where all of it can be tapped', async (t) => {
  const page = await practise(t, 'mode=expert&seed=1', { device: 'phone' });
  const game = await answered(page);

  await page.tap(placeOf(game, [29, 0]));

  assert.equal(tileAt(await answered(page), [29, 0]), '0');
  assert.equal(game.corners[1][0], game.corners[0][0]);
  assert.ok(pitchOf(game) > 20);
});
