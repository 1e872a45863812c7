// Child processes and folders that cannot outlive a test, however it ends.

import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';

const folders = [];
process.on('exit', () => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

export function scratchFolder() {
  folders.push(fs.mkdtempSync(path.join(os.tmpdir(), 'arcade-')));
  return folders.at(-1);
}

/** For a program that cannot be given port 0. */
export async function freePort() {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** The first two arguments of `spawn`, for a program that gets `signal` when this process dies. */
export function tiedToThisProcess(program, args, signal) {
  return ['setpriv', ['--pdeathsig', signal, program, ...args]];
}

/**
 * Waits until the stream matches, and gives a function that returns all the child's output so far.
 * From then on the child does not keep this process running.
 */
export function waitForOutput(child, stream, pattern) {
  let output = '';
  return new Promise((resolve, reject) => {
    for (const pipe of [child.stdout, child.stderr]) {
      pipe.setEncoding('utf8').on('data', (text) => (output += text));
    }
    child.on('error', reject);
    child.on('close', (status) => reject(new Error(`ended with status ${status}:\n${output}`)));
    child[stream].on('data', function check() {
      if (!pattern.test(output)) return;
      child[stream].off('data', check);
      for (const handle of [child, child.stdin, child.stdout, child.stderr]) handle.unref();
      resolve(() => output);
    });
  });
}
