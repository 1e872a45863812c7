// One scene of sprites in a tree, drawn by our engine and by each peer: its size, and the main
// thread's time while it moves and while it is still.
//
//   node bench/render/index.js FOLDER     saves each engine's 30th frame, to check that they agree

import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';

import { launchBrowser } from '../../e2e/support/browser.js';
import { installPeers } from '../peers.js';
import { atLeast, atMost, percentile } from '../rows.js';
import { threadClock } from '../thread_clock.js';
import { bundleScene, codeBudget, codeSize } from './bundle.js';
import { hostScenes } from './host.js';
import { dropDraws, holdFrames } from './instrument.js';

const trees = ['pixi', 'phaser', 'littlejs', 'easel'];
const engines = ['ours', ...trees, 'pixi_particles'];
const rounds = 3;
/** A casual game's screenful. */
const few = 200;

async function openStudio() {
  installPeers(import.meta.url);
  const scenes = {};
  for (const engine of engines) scenes[engine] = await bundleScene(engine);
  const [host, browser] = await Promise.all([hostScenes(scenes), launchBrowser()]);

  /** Hands `use` a page on which the scene has drawn. */
  async function visit(engine, query, instruments, use) {
    const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
    page.on('pageerror', assert.fail);
    for (const instrument of instruments) await page.addInitScript(instrument);
    await page.goto(`${host.urlOf(engine)}?${query}`);
    await page.waitForFunction(() => (window.pump?.(1), window.steps > 0), null, { polling: 25 });
    const result = await use(page);
    await page.close();
    return result;
  }
  return { scenes, visit, close: () => Promise.all([browser.close(), host.stop()]) };
}

const pump = (page, frames) => page.evaluate((count) => window.pump(count), frames);

async function msAFrame(page, sprites) {
  const frames = 3_000_000 / sprites;
  const clock = await threadClock(page);
  const counts = () => page.evaluate(() => [window.steps, window.draws]);
  await pump(page, frames); // For the JIT.
  const [[steps, draws], began] = [await counts(), await clock()];
  await pump(page, frames);
  const [ms, [stepsNow, drawsNow]] = [(await clock()) - began, await counts()];
  assert.ok(Math.abs(stepsNow - steps - frames) <= 1 && drawsNow - draws >= frames - 1);
  return ms / frames;
}

async function idleMsASecond(page) {
  const clock = await threadClock(page);
  await page.waitForTimeout(1500);
  const began = await clock();
  await page.waitForTimeout(2000);
  return ((await clock()) - began) / 2;
}

/** Each engine's median, from rounds in which they take turns. */
async function compare(what, unit, measure) {
  const samples = engines.map(() => []);
  for (let round = 1; round <= rounds; round++) {
    for (const [at, engine] of engines.entries()) samples[at].push(await measure(engine));
    console.error(`${what}: round ${round} of ${rounds}`);
  }
  const of = (engine) => percentile(samples[engines.indexOf(engine)], 0.5);
  return {
    rows: engines.map((engine) => ({ name: `${what}: ${engine}`, value: of(engine), unit })),
    lead: (peers) => Math.min(...peers.map(of)) / of('ours'),
  };
}

export async function run() {
  const { scenes, visit, close } = await openStudio();
  const rows = engines.map((engine) => {
    const figure = [`code: ${engine}`, codeSize(scenes[engine]) / 1000, 'kB'];
    const [name, value, unit] = figure;
    return engine === 'ours' ? atMost(...figure, codeBudget / 1000) : { name, value, unit };
  });

  for (const sprites of [10_000, 50_000]) {
    const what = `${sprites.toLocaleString('en')} sprites`;
    const { rows: times, lead } = await compare(what, 'ms a frame', (engine) =>
      visit(engine, `sprites=${sprites}`, [dropDraws, holdFrames], (page) =>
        msAFrame(page, sprites),
      ),
    );
    rows.push(...times, atLeast(`${what}: against the best tree`, lead(trees), 'times', 4), {
      name: `${what}: against Pixi's particles`,
      value: lead(['pixi_particles']),
      unit: 'times',
    });
  }

  const idle = await compare('still', 'ms a second', (engine) =>
    visit(engine, `sprites=${few}&still`, [dropDraws], idleMsASecond),
  );
  const lead = idle.lead(engines.slice(1));
  rows.push(...idle.rows, atLeast('still: against the best peer', lead, 'times', 50));
  await close();
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { visit, close } = await openStudio();
  for (const engine of engines) {
    await visit(engine, `sprites=${few}`, [holdFrames], async (page) => {
      while (await page.evaluate(() => window.steps < 30)) await pump(page, 1);
      await page.screenshot({ path: `${process.argv[2]}/${engine}.png` });
    });
  }
  await close();
}
