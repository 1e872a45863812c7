import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from '../../../e2e/support/game.js';

const arcade = useArcade();

const tick = 1000 / 60;

for (const [device, flap] of Object.entries({
  phone: (page) => page.tap([200, 600]),
  desktop: (page) => page.page.keyboard.press('Space'),
})) {
  test(`on a ${device} the bird passes two gaps and falls, and the score is verified`, async (t) => {
    const page = await arcade.open(t, '/play/flappy', { device });
    page.hurry = true;
    let { game } = await page.play();
    arcade.server.ageTickets();
    while (game.passed < 2) {
      assert.ok(!game.over);
      const low = game.waiting || game.y > game.gap + 14;
      if (low) await flap(page);
      ({ game } = await page.step(tick * (low ? 10 : 3)));
    }

    await page.until(({ game }) => game.over, { stepMs: 250 });

    assert.equal(await page.verifiedScore('flappy', 'endless'), 20 * 2);
  });
}

test('a held key flaps once, and a revived bird waits for a tap', async (t) => {
  const page = await arcade.open(t, '/play/flappy?seed=1');
  page.hurry = true;
  let { game } = await page.play();
  while (!game.over) {
    await page.page.keyboard.down('ArrowUp');
    ({ game } = await page.step(200));
  }
  assert.ok(game.y > 370, 'it fell to the ground');

  await page.press('revive');

  await page.until(({ game }) => !game.over);
  assert.ok((await page.step(4000)).game.waiting);
});
