import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { buildSync } from 'esbuild';

import { launchBrowser } from '../../e2e/support/browser.js';
import { readSite } from '../../e2e/support/site.js';
import { bareRealm } from './bare_realm/realm.js';

function workerSource() {
  const entryPoints = [fileURLToPath(new URL('bare_realm/game.js', import.meta.url))];
  const [{ text }] = buildSync({ entryPoints, bundle: true, write: false }).outputFiles;
  const paths = [
    'ui.png',
    ...['game.wasm', 'art.png', 'cover.png'].map((name) => `games/popstar/${name}`),
  ];
  const files = Object.fromEntries(paths.map((path) => [path, [...readSite(path)]]));
  return `(${bareRealm})(${JSON.stringify(files)}, () => { ${text} });`;
}

test(
  'the same module draws PopStar and takes a touch with no DOM and only a little wx',
  { timeout: 120_000 },
  async (t) => {
    const browser = await launchBrowser();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.evaluate((source) => {
      const worker = new Worker(URL.createObjectURL(new Blob([source])));
      const failed = new Promise(
        (_, reject) => (worker.onerror = ({ message }) => reject(message)),
      );
      window.ask = (message) => {
        worker.postMessage(message);
        return Promise.race([
          failed,
          new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))),
        ]);
      };
    }, workerSource());
    const ask = (...message) => page.evaluate((sent) => window.ask(sent), message);
    const until = async (find) => {
      for (;;) {
        const found = await find((await ask('look')) ?? { nodes: [] });
        if (found) return found;
        await page.waitForTimeout(50);
      }
    };

    await ask('tap', (await until(({ nodes }) => nodes.find(({ name }) => name === 'play'))).at);
    const group = await until(({ game }) => game?.groups.at(-1));
    // The middle of every star is pale, and the board behind it is dark.
    await until(async () =>
      (await ask('pixel', [group.at[0], group.at[1] - 6])).every((part) => part > 190),
    );
    await ask('tap', group.at);

    const { game, texts } = await ask('look');
    const globals = await ask('globals');
    assert.ok(game.score >= 10 * group.size * group.size);
    assert.ok(texts.includes('第 1 关'));
    for (const name of [
      'fetch',
      'TextDecoder',
      'performance',
      'WebAssembly',
      'BigInt',
      'self',
      'eval',
    ]) {
      assert.ok(!globals.includes(name), name);
    }
  },
);
