import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from '../../../e2e/support/game.js';

const arcade = useArcade();

const twoTicks = 34;
const leftmost = ({ game }) => Math.min(...game.piece.map(([x]) => x));

async function type(page, keys) {
  for (const key of keys.split(' ')) {
    await page.page.keyboard.press(key);
    await page.step(twoTicks);
  }
  return page.look();
}

/** One finger, from the middle of the well through these offsets in CSS pixels. */
async function stroke(page, offsets, restMs = 0) {
  const [x, y] = (await page.look()).game.well;
  await page.touch('Start', [[x, y]]);
  for (const [dx, dy] of offsets) await page.touch('Move', [[x + dx, y + dy]]);
  if (restMs) await page.step(restMs);
  await page.touch('End');
  return page.step();
}

test('a round with other keys and handling is played to its end and verified', async (t) => {
  const page = await arcade.open(t, '/play/blocks');
  await page.play();
  await page.press('pause');
  await page.press('settings');
  await page.press('controls');
  await page.step(300);
  for (const stepper of ['das', 'das', 'das', 'das', 'arr', 'arr'])
    await page.press(stepper, 'less');
  await page.press('Hard drop', 'key');
  await type(page, 'KeyZ Escape Escape Escape');
  await page.until(({ has }) => !has('paused') && !has('countdown'));

  await page.page.keyboard.down('ArrowLeft');
  assert.equal(leftmost(await page.step(8000 / 60)), 0);
  await page.page.keyboard.up('ArrowLeft');
  assert.equal((await type(page, 'Space')).game.pieces, 0);
  while (!(await type(page, 'KeyZ')).game.over);

  assert.ok((await page.verifiedScore('blocks', 'endless')) > 0);

  await page.reload();
  await page.play();
  await page.page.keyboard.down('ArrowLeft');
  assert.equal(leftmost(await page.step(8000 / 60)), 0);
  assert.equal((await type(page, 'KeyZ')).game.pieces, 1);
});

test('the usual keys make a T-spin, which is called out', async (t) => {
  // This seed deals I, L, O and T first.
  const page = await arcade.open(t, '/play/blocks?seed=3185');
  page.hurry = true;
  await page.play();
  await type(page, 'ArrowLeft ArrowLeft Space ArrowRight ArrowRight Space');
  await type(page, 'ArrowRight ArrowRight ArrowRight ArrowRight Space');
  await type(page, 'ArrowLeft ArrowLeft ArrowLeft');
  await page.page.keyboard.down('ArrowDown');
  await page.until(({ game }) => game.piece[0][1] === 1);
  await page.page.keyboard.up('ArrowDown');

  const { game, texts } = await type(page, 'ArrowUp Space');

  assert.equal(game.lines, 1);
  assert.ok(texts.includes('Mini T-spin') && texts.includes('+200'), texts.join('|'));
});

test('gestures move, turn, hold and drop, and the round is verified', async (t) => {
  const page = await arcade.open(t, '/play/blocks', { device: 'phone' });
  const start = await page.play();

  assert.equal(leftmost(await stroke(page, [[75, 5]])), leftmost(start) + 3);
  assert.equal((await stroke(page, [])).game.facing, 1);
  const { game: lowered } = await stroke(page, [[0, 100]], 400);
  assert.deepEqual([lowered.score, lowered.pieces], [4, 0], 'a drag that rests is no flick');
  assert.notEqual((await stroke(page, [[0, -70]])).game.held, 0);
  const curvedFlick = [
    [15, 40],
    [40, 110],
  ];
  const { game: dropped } = await stroke(page, curvedFlick);
  assert.equal(dropped.pieces, 1);
  assert.ok(dropped.field.flatMap((row) => row.slice(7)).every((cell) => cell === 0));
  while (!(await stroke(page, [[0, 80]])).game.over);

  assert.ok((await page.verifiedScore('blocks', 'endless')) > 4);
});

test('the on-screen keys repeat while held, and a pause stops the sprint clock', async (t) => {
  const page = await arcade.open(t, '/play/blocks?mode=sprint', { device: 'phone' });
  page.hurry = true;
  const { nodes } = await page.play();

  await page.touch('Start', [nodes.find(({ name }) => name === 'left').at]);
  assert.equal(leftmost(await page.step(400)), 0);
  await page.touch('End');
  await page.press('ccw');
  assert.equal((await page.step(twoTicks)).game.facing, 3);
  await page.press('hard');
  const { game } = await page.step(twoTicks);
  await page.press('pause');

  assert.equal(game.pieces, 1);
  assert.equal((await page.step(2000)).game.score, game.score);
});
