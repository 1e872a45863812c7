import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';

import { useArcade } from '../../../e2e/support/game.js';
import { scratchFolder } from '../../../e2e/support/processes.js';
import { arcadeBinary } from '../../../e2e/support/server.js';

const arcade = useArcade();

const ways = { Left: [-1, 0], Down: [0, 1], Right: [1, 0], Up: [0, -1] };
const circling = (count) => Array.from({ length: count }, (_, i) => Object.keys(ways)[i % 4]);

/** The ranks and the score that the native rules reach with these moves. */
function expected(seed, moves) {
  const file = `${scratchFolder()}/moves.txt`;
  writeFileSync(file, moves.join('\n'));
  const printed = execFileSync(arcadeBinary, ['play', '2048', '--seed', seed, '--moves', file]);
  const { position, score } = JSON.parse(printed);
  const tiles = position.join(' ').split(' ');
  return { ranks: tiles.map((tile) => (tile === '.' ? 0 : Math.log2(tile))), score };
}

const reached = ({ game: { ranks, score } }) => ({ ranks, score });

/** A short flick. */
function swipe(page, [x, y], way) {
  return page.drag([x, y], [x + 30 * ways[way][0], y + 30 * ways[way][1]]);
}

test('a ranked round is played to its end by keyboard, and its score is verified', async (t) => {
  const page = await arcade.open(t, '/play/2048');
  let { game } = await page.play();
  while (!game.over) {
    await Promise.all(circling(24).map((way) => page.page.keyboard.press(`Arrow${way}`)));
    ({ game } = await page.step());
  }

  assert.ok((await page.verifiedScore('2048', 'classic')) > 0);
});

test('a ranked round is played by touch, and what it reached is verified', async (t) => {
  const page = await arcade.open(t, '/play/2048', { device: 'phone' });
  let { game } = await page.play();
  while (game.score === 0) {
    for (const way of circling(4)) await swipe(page, game.centre, way);
    ({ game } = await page.step());
  }
  await page.resign();

  assert.equal(await page.verifiedScore('2048', 'classic'), game.score);
});

test('no key is dropped, though none waits for a frame, and the jellies catch up', async (t) => {
  const page = await arcade.open(t, '/play/2048?seed=5');
  page.hurry = true;
  await page.play();
  const moves = circling(40);
  const letters = { Left: 'KeyA', Down: 'KeyS', Right: 'KeyD', Up: 'KeyW' };

  for (const way of moves) await page.page.keyboard.press(letters[way]);

  assert.deepEqual(reached(await page.look()), expected('5', moves));
  const { game } = await page.step(1000, { frameMs: 50 });
  assert.deepEqual(game.jellies, game.ranks);
});

test('no swipe is dropped, even one that starts before the last thumb has lifted', async (t) => {
  const page = await arcade.open(t, '/play/2048?seed=5', { device: 'phone' });
  const { game } = await page.play();
  const moves = circling(10);

  for (const way of moves) await swipe(page, game.centre, way);
  await page.touch('Start', [[100, 400]]);
  await page.touch('Start', [
    [100, 400],
    [300, 400],
  ]);
  await page.touch('Move', [
    [140, 400],
    [300, 400],
  ]);
  await page.touch('Move', [
    [190, 400],
    [300, 360],
  ]);
  await page.touch('End');

  assert.deepEqual(reached(await page.step()), expected('5', [...moves, 'Right', 'Up']));
});

test('undo takes back a move and its new tile, and the mouse can swipe it again', async (t) => {
  const page = await arcade.open(t, '/play/2048?seed=5');
  const { game } = await page.play();
  const moves = circling(7);
  for (const way of moves) await page.page.keyboard.press(`Arrow${way}`);

  await page.press('undo');
  assert.deepEqual(reached(await page.step()), expected('5', moves.slice(0, -1)));
  await swipe(page, game.centre, moves.at(-1));

  assert.deepEqual(reached(await page.step()), expected('5', moves));
});
