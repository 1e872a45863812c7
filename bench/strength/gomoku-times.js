// Times Gomoku's answers: the top level's in Chromium, and the referee's in the real server.
//
//   node bench/strength/gomoku-times.js [ROUNDS=5]

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

import { Client, playRound } from '../../e2e/support/api.js';
import { launchBrowser } from '../../e2e/support/browser.js';
import { GamePage } from '../../e2e/support/game.js';
import { arcadeBinary, startServer } from '../../e2e/support/server.js';
import { percentile } from '../rows.js';

const rounds = Number(process.argv[2] ?? 5);
const modes = ['freestyle', 'standard', 'renju'];
const displayMs = 1000 / 60;

const summary = (values, digits) =>
  `median ${percentile(values, 0.5).toFixed(digits)}, most ${Math.max(...values).toFixed(digits)}`;

/** The bot's moves of a native round are played by mouse, and the page must answer the same. */
async function timePage(server, browser, seed) {
  const mode = modes[seed % modes.length];
  const { moves } = playRound({ game: 'gomoku', mode, seed: `${seed}`, settings: { opponent: 3 } });
  const url = `${server.url}/play/gomoku?mode=${mode}&seed=${seed}`;
  // An address can choose the seed, but only a page's launch can choose the opponent with it.
  const launch = (await (await fetch(url)).text()).replace(
    '"seed":',
    '"settings":{"opponent":3},$&',
  );
  const prepare = (page) =>
    page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: launch }));
  const page = await GamePage.open(browser, url, { prepare, serviceWorkers: 'block' });
  page.hurry = true;
  const devtools = await page.page.context().newCDPSession(page.page);
  await devtools.send('Performance.enable');
  const threadMs = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'ThreadTime',
    ).value * 1000;

  const [near, far] = (await page.play()).game.corners;
  const answers = [];
  for (let move = 0; move + 1 < moves.length; move += 2) {
    await page.until(({ game }) => game.ready);
    await page.tap(
      moves[move].map((at, axis) => near[axis] + ((far[axis] - near[axis]) * at) / 14),
    );
    const before = await threadMs();
    const frames = await page.page.evaluate(framesUntilSaved);
    answers.push({ frames, cpuMs: (await threadMs()) - before });
    const answer = (await page.look()).game.moves.at(-1);
    if (`${answer}` !== `${moves[move + 1]}`) throw new Error(`seed ${seed}: another answer`);
  }
  await page.close();
  return answers;
}

/** Runs in the page. Every move is saved, and watching for that costs less than reading the screen. */
function framesUntilSaved() {
  const saved = () => localStorage.getItem('arcade.gomoku.round');
  let frames = 0;
  for (const before = saved(); saved() === before; frames++) window.manualClock.frame(1000 / 60);
  return frames;
}

/** Of all the server's threads. */
function processorMs(pid) {
  const tasks = fs.readdirSync(`/proc/${pid}/task`);
  const nanoseconds = (task) => parseInt(fs.readFileSync(`/proc/${pid}/task/${task}/schedstat`));
  return tasks.reduce((sum, task) => sum + nanoseconds(task), 0) / 1e6;
}

/** A ranked round against `arcade hint`. A move's time has HTTP and the database's write in it. */
async function timeReferee(server, mode) {
  const guest = await new Client(server).guest();
  const { id } = await guest.ticket('gomoku', mode);
  const times = [];
  for (let seen = { next: 0 }, actions = ['7 7']; !seen.over; actions = hint(mode, seen)) {
    const before = processorMs(server.pid);
    seen = await guest.call('POST', `/runs/${id}/actions`, { from: seen.next, actions });
    times.push(processorMs(server.pid) - before);
  }
  return times;
}

function hint(mode, { position }) {
  const flags = ['hint', 'gomoku', '--mode', mode, '--position', '-', '--seconds', '0.001'];
  return JSON.parse(execFileSync(arcadeBinary, flags, { input: position.join('\n') })).moves;
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const answers = [];
const refereed = [];
for (let round = 0; round < rounds; round++) {
  answers.push(...(await timePage(server, browser, round)));
  for (const mode of modes) refereed.push(...(await timeReferee(server, mode)));
}
await Promise.all([browser.close(), server.stop()]);

const seconds = answers.map(({ frames, cpuMs }) => Math.max(frames * displayMs, cpuMs) / 1000);
const searched = answers.filter(({ frames }) => frames >= 10);
const frameMs = searched.map(({ frames, cpuMs }) => cpuMs / frames);
console.log(`Dragon in wasm, ${answers.length} answers at 60 Hz: ${summary(seconds, 2)} s`);
console.log(`  CPU a frame while it thinks, drawing included: ${summary(frameMs, 1)} ms`);
console.log(`The referee, ${refereed.length} moves: ${summary(refereed, 1)} ms of CPU`);
