// Each game's frames in Chromium, on a phone's screen, while its view shows a bot's round.
// WebGL's draw calls are dropped, since there is no GPU to time; its uploads are real. Canvas 2D is
// rasterised after the frame, on a phone by its GPU, so only its calls are timed.

import { playRound } from '../e2e/support/api.js';
import { launchBrowser } from '../e2e/support/browser.js';
import { GamePage } from '../e2e/support/game.js';
import { startServer } from '../e2e/support/server.js';
import { games } from '../e2e/support/site.js';
import { atMost, percentile } from './rows.js';
import { runFrames, startWatching } from './watching.js';

const second = 60;
const sceneFrames = 10 * second;
/** A real-time round grows busier, so the end of it is shown. Moves are all alike, so fewer do. */
const shownFrames = (round) => (round.ticks > 0 ? 40 * second : sceneFrames);

const usage = (page) =>
  page.page.evaluate(() => document.querySelector('[data-game]').game.usage());

async function timeFrames(page, devtools, round, id) {
  await page.press('help'); // A touch, so that there is sound.
  await page.press('close');
  await startWatching(page, round, shownFrames(round));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = (await runFrames(page, shownFrames(round), 3)).map(({ ms }) => ms);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  let worst = 0;
  for (let end = times.length; end > 0; end -= sceneFrames) {
    const first = Math.max(0, end - sceneFrames);
    worst = Math.max(worst, percentile(times.slice(first, first + sceneFrames), 0.99));
  }
  return [
    { name: `${id}: median frame, 4x throttle`, value: percentile(times, 0.5), unit: 'ms' },
    atMost(`${id}: 99th percentile of the worst 10 s`, worst, 'ms', 4),
  ];
}

/** The round is shown for a second time, so its text and sounds are no longer new. */
async function countAllocations(page, devtools, round, id) {
  await startWatching(page, round, shownFrames(round));
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const frames = await runFrames(page, shownFrames(round));
  const { profile } = await devtools.send('HeapProfiler.stopSampling');

  const bytesUnder = (node, inFrame) => {
    // The benchmark's own calls reach the player too, but never through a frame.
    const counts = inFrame || node.callFrame.functionName === 'frame';
    return node.children.reduce(
      (sum, child) => sum + bytesUnder(child, counts),
      inFrame ? node.selfSize : 0,
    );
  };
  const allocating = frames.filter(({ allocations }) => allocations > 0).length;
  return [
    atMost(`${id}: frames of ${frames.length} that allocate in C++`, allocating, 'frames', 0),
    {
      name: `${id}: script's allocation, sounds included`,
      value: bytesUnder(profile.head, false) / frames.length,
      unit: 'bytes a frame',
    },
  ];
}

async function watchMemory(page, devtools, round, id) {
  const memory = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await usage(page)).memory + (await devtools.send('Runtime.getHeapUsage')).usedSize;
  };
  // Half an hour of rasterising by the processor would take as long as that, and holds no memory.
  await page.page.evaluate(() =>
    Object.assign(CanvasRenderingContext2D.prototype, { drawImage() {}, fillRect() {} }),
  );
  const marks = [];
  for (let minute = 1; minute <= 30; minute++) {
    for (let tenth = 0; tenth < 10; tenth++) {
      const { game } = await page.step(6000, { frameMs: 50 });
      if (game.over) await page.page.keyboard.press('Space');
    }
    if (minute === 10 || minute === 30) marks.push(await memory());
  }
  return [
    atMost(`${id}: memory at 30 minutes, over that at 10`, marks[1] / marks[0], 'times', 1.05),
  ];
}

async function countStillFrames(page, id) {
  await page.press('close');
  await page.play();
  await page.step(5000);
  const frames = () => page.page.evaluate(() => window.manualClock.frames);
  const before = await frames();
  await page.page.waitForTimeout(1500); // For any timer that would ask for one.
  await page.step(2000);
  return [atMost(`${id}: frames in 2 s on a still board`, (await frames()) - before, 'frames', 0)];
}

export async function run() {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const rows = [];
  for (const { id } of games) {
    const round = playRound({ game: id, seed: '7001' });
    const page = await GamePage.open(browser, `${server.url}/play/${id}?seed=1`, {
      device: 'phone',
      scale: 2,
    });
    page.hurry = true;
    const devtools = await page.page.context().newCDPSession(page.page);
    rows.push(...(await timeFrames(page, devtools, round, id)));
    rows.push(...(await countAllocations(page, devtools, round, id)));
    const realTime = round.ticks > 0;
    rows.push(
      ...(await (realTime ? watchMemory(page, devtools, round, id) : countStillFrames(page, id))),
    );
    await page.close();
  }
  await Promise.all([browser.close(), server.stop()]);
  return rows;
}
