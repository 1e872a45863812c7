// What the build made, for tests and benchmarks that need no server.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';

import { arcadeBinary } from './server.js';

export const siteFolder = fileURLToPath(new URL('../../build/wasm/site', import.meta.url));

export const readSite = (file) => fs.readFileSync(path.join(siteFolder, file));

/** As `arcade games` lists them. */
export const games = JSON.parse(execFileSync(arcadeBinary, ['games']));

export const brotliSize = (file) => brotliCompressSync(readSite(file)).length;

/** A game's code, and all that its page downloads, in bytes as they are sent. */
export function downloadSizes(id) {
  const code = brotliSize(`games/${id}/game.wasm`) + brotliSize('player.js');
  const pictures = ['ui.png', `games/${id}/art.png`, `games/${id}/cover.png`];
  const firstLoad = pictures.reduce(
    (sum, file) => sum + readSite(file).length,
    code + brotliSize('play.html'),
  );
  // A computer opponent is allowed for.
  const opposed = fs.existsSync(new URL(`../../games/${id}/opponent`, import.meta.url));
  return { code, codeBudget: opposed ? 112_000 : 80_000, firstLoad, firstLoadBudget: 250_000 };
}

/** A game's module with a host that does nothing: enough to run its rules. */
export function bareModule(id) {
  const host = new Proxy({}, { get: () => () => 0 });
  const module = new WebAssembly.Module(readSite(`games/${id}/game.wasm`));
  const { exports } = new WebAssembly.Instance(module, { host });
  exports._initialize();
  return {
    module,
    hashOf(replay) {
      const at = exports.inbox(replay.length);
      new Uint8Array(exports.memory.buffer).set(replay, at);
      const answer = exports.hash_replay();
      const text = Buffer.from(exports.memory.buffer, answer);
      return text.toString('ascii', 0, text.indexOf(0));
    },
  };
}
