// Serves an arcade while it is being changed: each save builds it, restarts it and reloads its pages.
//
//   node watch.js BUILD_COMMAND PROGRAM [FLAG OF SERVE...]
//
// The server runs behind a proxy that stays up, so that a page never meets a closed port.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';

import { startProxy } from './watch_proxy.js';

const [buildCommand, program, ...flags] = process.argv.slice(2).filter((arg) => arg !== '--watch');

/** Takes `--listen` out of the flags, since that address is the proxy's. */
function takeAddress() {
  const at = flags.findIndex((flag) => /^--listen(=|$)/.test(flag));
  if (at < 0) return process.env.ARCADE_LISTEN ?? '127.0.0.1:8080';
  const [flag] = flags.splice(at, 1);
  return flag.split('=')[1] ?? flags.splice(at, 1)[0] ?? '';
}

/** @param {string} file */
const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.ctimeMs;

/** Text that changes when any source does. Node 18 cannot watch a tree. @returns {string} */
function survey(folder = '.') {
  const source = /\.(cpp|h|in|cmake|txt|json|tsx?|js|css|html|webmanifest|svg|png|jpe?g|mp3)$/;
  const entries = fs.readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const name = path.join(folder, entry.name);
    if (/^(\.|(build|data|node_modules)$)/.test(entry.name)) return '';
    if (entry.isDirectory()) return survey(name);
    return source.test(name) ? `${name} ${changedAt(name)}\n` : '';
  });
  return entries.join('');
}

/** Waits until the sources differ from `built` and have stopped changing. @param {string} built */
async function nextSave(built) {
  for (let before = built; ;) {
    await sleep(200);
    try {
      const now = survey();
      if (now !== built && now === before) return now;
      before = now;
    } catch {
      // A folder went away while it was being read.
    }
  }
}

/** @type {Set<import('node:child_process').ChildProcess>} */
const children = new Set();

/** @param {import('node:child_process').ChildProcess} child */
const stop = (child) => child.pid && children.delete(child) && process.kill(-child.pid);

/**
 * Starts a program in a process group of its own, so that `stop` reaches a build's compilers too.
 * @param {string} file @param {string[]} args @param {(text: string) => void} show
 */
function run(file, args, show) {
  const child = spawn(file, args, { detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  children.add(child);
  child.on('exit', () => children.delete(child));
  let output = '';
  for (const pipe of [child.stdout, child.stderr]) {
    pipe.setEncoding('utf8').on('data', (text) => {
      output = (output + text).slice(-100_000);
      show(text);
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, output }));
  return { child, ended };
}

/** Gives what went wrong, or nothing. */
async function build() {
  const building = run('sh', ['-c', buildCommand], (text) => process.stdout.write(text));
  const { status, output } = await building.ended;
  if (status === 0) return '';
  // Without Ninja's progress and commands, the compiler's message comes first.
  const noise = /^(\[\d+\/\d+\]|FAILED:|ninja:|cd |ccache |\/usr\/bin\/).*\n/gm;
  return stripVTControlCharacters(output).replace(noise, '') || output;
}

/** @type {ReturnType<typeof run> | undefined} */
let server;

/** Gives the new server's address, or nothing if it did not start. @returns {Promise<string>} */
async function restart() {
  if (server) stop(server.child);
  await server?.ended;
  return new Promise((resolve) => {
    let address = '';
    const started = run(program, ['serve', '--listen', '127.0.0.1:0', ...flags], (text) => {
      // The log and the greeting both name the server's own port, which nobody should open.
      address ||= /(?:is at |"url":")(http:[^\s"]+)/.exec(text)?.[1] ?? '';
      process.stdout.write(address ? text.replaceAll(address, proxy.url) : text);
      if (text.includes('is at ')) resolve(address);
    });
    server = started;
    void started.ended.then(({ status, output }) => {
      if (status !== 0) proxy.state.error = `The server has stopped.\n\n${output}`;
      resolve('');
    });
  });
}

process.on('exit', () => children.forEach(stop));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));

const address = takeAddress();
const proxy = await startProxy(address).catch((error) => {
  console.error(`watch: cannot listen on '${address}': ${error.message}`);
  process.exit(1);
});

for (let sources = survey(); ; sources = await nextSave(sources)) {
  proxy.state.error = await build();
  const version = String(changedAt(program));
  const serving = version === proxy.state.version && server && children.has(server.child);
  if (!proxy.state.error && !serving) {
    proxy.upstream = restart();
    proxy.state.version = version;
    await proxy.upstream;
  }
  console.log(proxy.state.error ? 'That failed. Save again to retry.' : 'Watching for changes.');
}
