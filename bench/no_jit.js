// Frame time with no JIT, as in WeChat on iOS outside high-performance mode. Chromium cannot
// interpret WebAssembly, so each module is translated to JavaScript and that is interpreted.

import { execFileSync } from 'node:child_process';
import path from 'node:path';

import { playRound } from '../e2e/support/api.js';
import { launchBrowser } from '../e2e/support/browser.js';
import { GamePage } from '../e2e/support/game.js';
import { startServer } from '../e2e/support/server.js';
import { games, siteFolder } from '../e2e/support/site.js';
import { percentile } from './rows.js';
import { runFrames, startWatching } from './watching.js';

const shownFrames = 300;

function translated(id) {
  const module = path.join(siteFolder, 'games', id, 'game.wasm');
  const script = execFileSync('node_modules/.bin/wasm2js', ['--emscripten', module], {
    maxBuffer: 1 << 26,
  });
  return `window.WebAssembly = {
    compile: async () => ({}),
    instantiate: async (_, imports) => { ${script}; return { exports: instantiate(imports) }; },
  };`;
}

export async function run() {
  const [server, browser] = await Promise.all([
    startServer(),
    launchBrowser(['--js-flags=--jitless']),
  ]);
  const rows = [];
  for (const { id } of games) {
    const prepare = (page) => page.addInitScript(translated(id));
    const page = await GamePage.open(browser, `${server.url}/play/${id}`, {
      device: 'phone',
      scale: 2,
      prepare,
    });
    page.hurry = true;
    await startWatching(page, playRound({ game: id, seed: '7001' }), Infinity);
    const times = (await runFrames(page, shownFrames)).map(({ ms }) => ms);
    rows.push({ name: `${id}: median frame`, value: percentile(times, 0.5), unit: 'ms' });
    rows.push({ name: `${id}: 99th percentile`, value: percentile(times, 0.99), unit: 'ms' });
    await page.close();
  }
  await Promise.all([browser.close(), server.stop()]);
  return rows;
}
