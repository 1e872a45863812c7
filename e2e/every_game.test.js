// The checks that need WebAssembly or a browser, which every game inherits.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { useArcade } from './support/game.js';
import { arcadeBinary } from './support/server.js';
import { downloadSizes, games, readSite, siteFolder } from './support/site.js';

const arcade = useArcade();
const lockstep = fileURLToPath(new URL('../tools/lockstep.js', import.meta.url));
const roundsPerGame = process.env.ARCADE_FULL ? 200 : 8;

for (const { id } of games) {
  test(`${id}: native and WebAssembly reach the same state in bot rounds`, () => {
    const module = `${siteFolder}/games/${id}/game.wasm`;
    const printed = execFileSync('node', [lockstep, arcadeBinary, id, module, `${roundsPerGame}`]);

    assert.equal(`${printed}`, `${roundsPerGame} rounds end alike\n`);
  });

  test(`${id}: it asks only the host for anything, and is within its sizes`, () => {
    const imports = WebAssembly.Module.imports(
      new WebAssembly.Module(readSite(`games/${id}/game.wasm`)),
    );
    const { code, codeBudget, firstLoad, firstLoadBudget } = downloadSizes(id);

    assert.deepEqual(new Set(imports.map(({ module }) => module)), new Set(['host']));
    assert.ok(code <= codeBudget, `${code} bytes of code`);
    assert.ok(firstLoad <= firstLoadBudget, `${firstLoad} bytes in the first load`);
  });

  test(`${id}: the viewer shows a recorded replay from any place to its score`, async (t) => {
    const folder = new URL(`../games/${id}/replays/`, import.meta.url);
    const [name] = fs.readdirSync(folder);
    const page = await arcade.open(t, `/play/${id}`, { device: 'phone', language: 'zh' });
    page.hurry = true;
    await page.watch(fs.readFileSync(new URL(name, folder)));
    const [x, y] = (await page.until('seek')).nodes.find((node) => node.name === 'seek').at;

    for (const offset of [0, -60, 60]) {
      await page.tap([x + offset, y]);
      assert.equal((await page.step(200)).game.over, false);
    }
    await page.drag([x, y], [x + 150, y]);
    const { game } = await page.until((screen) => screen.game.over);

    assert.equal(game.score, Number(name.split('.').at(-2)));
  });

  test(`${id}: a second of play is the same at 30, 60, 120 and 144 Hz`, async (t) => {
    const page = await arcade.open(t, `/play/${id}?seed=5`, {
      viewport: { width: 360, height: 600 },
    });
    page.hurry = true;
    await page.play();
    const ends = [];
    for (const hertz of [30, 60, 120, 144]) {
      await page.press('pause');
      await page.press('restart');
      await page.page.keyboard.press('Space');
      await page.page.keyboard.press('ArrowDown');
      const { game } = await page.step(1000, { frameMs: 1000 / hertz });
      ends.push([game.ticks, game.hash]);
    }

    assert.ok(ends[0][0] === 60 || ends[0][0] === 0, 'it has 60 ticks, or is turn-based');
    assert.deepEqual(ends.slice(1), [ends[0], ends[0], ends[0]]);
  });
}
