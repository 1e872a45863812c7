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
