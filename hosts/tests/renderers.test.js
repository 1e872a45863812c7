import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from '../../e2e/support/game.js';

const arcade = useArcade();

/** Runs in the page: makes the module prefer WebGL, and keeps that picture readable. */
function preferWebgl() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => ({
    exports: { ...(await instantiate(...args)).exports, prefers_webgl: () => 1 },
  });
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
}

/** Keeps the picture, or compares it with the one kept. Differences are from 0 to 255. */
const compareWithKept = (page) =>
  page.page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const [before, now] = [window.kept, copy.getImageData(0, 0, canvas.width, canvas.height).data];
    window.kept = now;
    const gaps = now.map((value, at) => Math.abs(value - (before?.[at] ?? 0)));
    return {
      worst: gaps.reduce((a, b) => Math.max(a, b)),
      mean: gaps.reduce((a, b) => a + b) / gaps.length,
      glaring: gaps.filter((gap) => gap > 48).length / gaps.length,
    };
  });

const usesWebgl = (page) =>
  page.page.evaluate(() => document.querySelector('[data-game]').game.usage().webgl);

/** Stops in the middle of a burst, with turned and tinted particles and fading text in the air. */
async function burst(page) {
  const { game } = await page.step(900);
  await page.tap(game.groups.reduce((a, b) => (b.size > a.size ? b : a)).at);
  await page.step(300, { draw: true });
}

test('a picture made of partial repaints is that of a full one', async (t) => {
  const page = await arcade.open(t, '/play/popstar?seed=2', { device: 'phone', scale: 1.5 });
  page.hurry = true;
  await page.play();
  for (let move = 0; move < 4; move++) {
    await burst(page);
    if (move === 3) await page.press('pause').then(() => page.step(100));
    await page.step(0);
    await compareWithKept(page);

    // A new renderer starts from nothing, and no time passes.
    await page.page.evaluate(() => document.querySelector('[data-game]').game.loseContext());
    await page.step(0);

    // The browser places a scaled picture to a sixteenth of a pixel, counting from the clip's edge.
    const { worst, mean } = await compareWithKept(page);
    assert.ok(worst <= 256 / 16 && mean < 0.01, `move ${move}: worst ${worst}, mean ${mean}`);
  }
});

test('WebGL and Canvas 2D agree, and Canvas 2D takes over when the context is lost', async (t) => {
  const prepare = (page) => page.addInitScript(preferWebgl);
  const page = await arcade.open(t, '/play/popstar?seed=2', { device: 'phone', scale: 2, prepare });
  page.hurry = true;
  await page.play();
  await burst(page);
  const before = (await page.step(0, { draw: true })).game;
  assert.ok((await compareWithKept(page)).mean > 50, 'WebGL drew something');
  assert.equal(await usesWebgl(page), true);

  await page.page.evaluate(
    () =>
      new Promise((resolve) => {
        const canvas = document.querySelector('canvas');
        canvas.addEventListener('webglcontextlost', () => resolve());
        canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext();
      }),
  );
  const after = (await page.step(0)).game;

  const { mean, glaring } = await compareWithKept(page);
  assert.equal(await usesWebgl(page), false);
  assert.equal(after.hash, before.hash);
  assert.ok(mean < 1 && glaring < 0.001, `mean ${mean}, glaring ${glaring}`);
});

test('the title does not wait for its cover, and shows it when it comes', async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) =>
    page.route('**/cover.png', (route) => held.then(() => route.continue()));
  const page = await arcade.open(t, '/play/popstar', { device: 'phone', prepare });
  await page.until('play');
  await page.step(1000);
  await compareWithKept(page);

  release();
  await page.page.waitForFunction(() => window.manualClock.wantsFrame(), null, { polling: 20 });
  await page.step(0);

  assert.ok((await compareWithKept(page)).glaring > 0.05);
});
