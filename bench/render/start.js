// From navigation to PopStar on a slow phone and a slow network, beside Pixi showing the same art.

import { devices, launchBrowser } from '../../e2e/support/browser.js';
import { startServer } from '../../e2e/support/server.js';
import { readSite } from '../../e2e/support/site.js';
import { installPeers } from '../peers.js';
import { atMost, percentile } from '../rows.js';
import { bundleScene } from './bundle.js';
import { hostScenes } from './host.js';

const rounds = 5;
const network = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** Runs in the page. As a newcomer would, it starts a ranked round as soon as it is offered. */
function playAtOnce() {
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    requestFrame((now) => {
      callback(now);
      const drawn = performance.now();
      const element = document.querySelector('[data-game]');
      if (!element?.game || window.boardMs) return;
      if (!window.firstFrameMs) {
        window.firstFrameMs = drawn;
        element.dispatchEvent(new KeyboardEvent('keydown', { code: 'Enter', bubbles: true }));
      } else if (element.game.inspect().game?.run) {
        window.boardMs = drawn;
      }
    });
}

/** Gives the moments that the page noted, once it has noted the last. Nothing is cached. */
async function navigate(browser, url, last) {
  const page = await browser.newPage({ ...devices.phone, deviceScaleFactor: 2 });
  // Another page of the origin first, so that the throttle holds the process that will be used.
  await page.goto(new URL('/healthz', url).href);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...network });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (last === 'boardMs') await page.addInitScript(playAtOnce);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction((name) => window[name], last, { polling: 250 });
  const moments = await page.evaluate(() => ({
    first: window.firstFrameMs,
    board: window.boardMs,
  }));
  await page.close();
  return moments;
}

export async function run() {
  installPeers(import.meta.url);
  // Not the cover, which our page loads after its first frame.
  const pixi = await bundleScene('pixi_popstar', {
    'ui.png': readSite('ui.png'),
    'art.png': readSite('games/popstar/art.png'),
  });
  const [host, server, browser] = await Promise.all([
    hostScenes({ pixi }, { brotli: true }),
    startServer(),
    launchBrowser(),
  ]);
  const [ours, theirs] = [[], []];
  for (let round = 0; round < rounds; round++) {
    theirs.push(await navigate(browser, host.urlOf('pixi'), 'firstFrameMs'));
    ours.push(await navigate(browser, `${server.url}/play/popstar`, 'boardMs'));
  }
  await Promise.all([browser.close(), server.stop(), host.stop()]);

  const median = (loads, moment) =>
    percentile(
      loads.map((load) => load[moment]),
      0.5,
    );
  const peer = median(theirs, 'first');
  return [
    { name: "Pixi's first frame", value: peer, unit: 'ms' },
    ...[
      ['title, with Play', median(ours, 'first')],
      ['ranked board', median(ours, 'board')],
    ].flatMap(([what, ms]) => [
      { name: `PopStar's ${what}`, value: ms, unit: 'ms' },
      atMost(`PopStar's ${what}, over Pixi's first frame`, ms / peer, 'times', 1),
    ]),
  ];
}
