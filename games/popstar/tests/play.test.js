import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from '../../../e2e/support/game.js';

const arcade = useArcade();

const largest = ({ groups }) => groups.reduce((a, b) => (b.size > a.size ? b : a));
const dealt = (page) => page.step(600).then(() => page.until(({ game }) => game.groups.length > 0));

test('a ranked round is played to its end by touch, and its score is on the board', async (t) => {
  const page = await arcade.open(t, '/play/popstar?mode=samegame', { device: 'phone' });
  await page.play();
  let { game } = await dealt(page);
  while (!game.over) {
    await page.tap(largest(game).at);
    ({ game } = await page.step());
  }

  const score = await page.verifiedScore('popstar', 'samegame');
  await page.press('ranking');

  assert.ok(score > 0);
  await page.until(({ texts, has }) => has('entries') && texts.includes(String(score)));
});

test('the mouse previews a group and its points, and a click pays them', async (t) => {
  const page = await arcade.open(t, '/play/popstar');
  await page.play();
  const { size, at } = largest((await dealt(page)).game);

  await page.page.mouse.move(...at);
  const { texts } = await page.step();
  await page.tap(at);

  assert.ok(texts.includes(`${size} stars: ${10 * size * size} points`), texts.join('|'));
  assert.equal((await page.step()).game.score, 10 * size * size);
});

test('the keyboard alone can start a round and pop a group', async (t) => {
  const page = await arcade.open(t, '/play/popstar?seed=3');
  await page.page.keyboard.press('Enter');
  await page.until('playing');
  await dealt(page);

  for (let presses = 0; (await page.step()).game.preview === 0; presses++) {
    await page.page.keyboard.press(presses % 10 === 9 ? 'ArrowUp' : 'ArrowRight');
  }
  await page.page.keyboard.press('Space');

  assert.ok((await page.step()).game.score >= 40);
});

test('a finished board leads to the next level, whose stars can be popped', async (t) => {
  const page = await arcade.open(t, '/play/popstar?mode=classic&seed=1');
  page.hurry = true;
  await page.play();
  let { game } = await dealt(page);
  while (game.level === 1) {
    await page.tap(largest(game).at);
    ({ game } = await page.step());
  }

  ({ game } = await page.untilText(/^Level 2$/));
  await page.tap(largest(game).at);

  assert.ok((await page.step()).game.score > game.score);
});
