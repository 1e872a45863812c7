import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from '../../../e2e/support/game.js';

const arcade = useArcade();

const tick = 1000 / 60;
const halfJump = 18;

/** Jumps over rocks and for every packet that leaves time to land, until one is caught. */
async function catchAPacket(page, jump) {
  for (let { game } = await page.play(); game.score === 0;) {
    assert.ok(!game.over);
    const [rock = Infinity] = game.rocks.filter((ticks) => ticks > 0);
    const [packet = Infinity] = game.packets.filter((ticks) => ticks > halfJump - 3);
    const wait = (packet + 2 * halfJump <= rock ? packet : rock) - halfJump;
    if (wait <= 0 && !game.jumping) await jump();
    ({ game } = await page.step(tick * (wait <= 0 ? 37 : Math.min(wait, 30))));
  }
}

for (const [device, jump] of Object.entries({
  phone: (page) => page.tap([200, 600]),
  desktop: (page) => page.page.keyboard.press('Space'),
})) {
  test(`on a ${device} the dog catches a packet and crashes, and the score is verified`, async (t) => {
    const page = await arcade.open(t, '/play/doge-jump', { device });
    page.hurry = true;
    await catchAPacket(page, () => jump(page));
    arcade.server.ageTickets();

    await page.until(({ game }) => game.over, { stepMs: 250 });

    assert.ok((await page.verifiedScore('doge-jump', 'endless')) >= 100);
  });
}

test('a tap shorter than a tick jumps, and a revived dog runs on as practice', async (t) => {
  const page = await arcade.open(t, '/play/doge-jump?seed=1');
  page.hurry = true;
  await page.play();
  await page.tap([600, 400]);
  assert.ok((await page.step()).game.jumping);
  const { game: crashed } = await page.until(({ game }) => game.over, { stepMs: 250 });

  await page.press('revive');

  const { game } = await page.until(({ game }) => game.ticks > crashed.ticks + 60);
  assert.ok(!game.over);
});
