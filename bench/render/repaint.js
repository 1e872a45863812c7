// PopStar's moves on Canvas 2D, repainting what changed and repainting everything. The processor
// rasterises on the main thread here, so the time includes that.

import { launchBrowser } from '../../e2e/support/browser.js';
import { GamePage } from '../../e2e/support/game.js';
import { startServer } from '../../e2e/support/server.js';
import { atMost } from '../rows.js';
import { threadClock } from '../thread_clock.js';

const moves = 12;

/** Runs in the page. `whole` hides the dirty rectangles from the host, which then repaints all. */
function instrument(whole) {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (module, { host }) => {
    const draw = (quads, batches, batchCount, dirty, dirtyCount) =>
      host.draw(quads, batches, batchCount, dirty, whole ? 0 : dirtyCount);
    return instantiate(module, { host: { ...host, draw } });
  };
}

/** Runs in the page: frames until the board is still, each rasterised by reading a pixel of it. */
function settle() {
  const context = document.querySelector('canvas').getContext('2d');
  while (window.manualClock.wantsFrame()) {
    window.manualClock.frame(1000 / 60);
    context.getImageData(0, 0, 1, 1);
  }
}

async function msAMove(browser, server, whole) {
  const page = await GamePage.open(browser, `${server.url}/play/popstar?seed=7001`, {
    ...{ device: 'phone', scale: 2 },
    prepare: (tab) => tab.addInitScript(instrument, whole),
  });
  page.hurry = true;
  await page.play();
  await page.step(4000, { frameMs: 200 });
  const clock = await threadClock(page.page);
  let ms = 0;
  for (let move = 0; move < moves; move++) {
    const { groups } = (await page.look()).game;
    await page.tap(groups[(move * 7) % groups.length].at);
    const began = await clock();
    await page.page.evaluate(settle);
    ms += (await clock()) - began;
  }
  await page.close();
  return ms / moves;
}

export async function run() {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const whole = await msAMove(browser, server, true);
  const parts = await msAMove(browser, server, false);
  await Promise.all([browser.close(), server.stop()]);
  return [
    { name: 'a move, with full repaints', value: whole, unit: 'ms' },
    { name: 'a move, with dirty rectangles', value: parts, unit: 'ms' },
    atMost('dirty rectangles, over full repaints', parts / whole, 'times', 0.5),
  ];
}
