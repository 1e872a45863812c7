// Builds a scene in memory, as an object of files by name.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';

import { build } from 'esbuild';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

/** EaselJS is a script that fills a global. */
const easelAsModule = {
  name: 'easel',
  setup: (bundler) =>
    bundler.onLoad({ filter: /easeljs\.js$/ }, ({ path }) => {
      const script = fs.readFileSync(path, 'utf8').replaceAll('this.createjs', 'createjs');
      return { contents: `var createjs = window.createjs = {};${script};export default createjs` };
    }),
};

/** `pictures` are preloaded, as our own pages' are. */
export async function bundleScene(name, pictures) {
  pictures ??= { 'atlas.png': execFileSync('rsvg-convert', [here('atlas.svg')]) };
  const { outputFiles } = await build({
    entryPoints: [here(`scenes/${name}.js`)],
    ...{ bundle: true, minify: true, format: 'esm', write: false, legalComments: 'none' },
    ...{ conditions: ['production'], define: { global: 'globalThis' }, plugins: [easelAsModule] },
  });
  const preloads = Object.keys(pictures).map((file) => `<link rel=preload as=image href=${file}>`);
  return {
    ...pictures,
    'index.html': `<!doctype html><meta name=viewport content="width=device-width">
      <link rel=icon href=data:,><script type=module src=main.js></script>${preloads.join('')}
      <body style="margin:0;background:#000">`,
    'main.js': outputFiles[0].contents,
    ...(name === 'ours' && {
      'sprites.wasm': fs.readFileSync(here('../../build/wasm/bench/render/sprites.wasm')),
    }),
  };
}

/** Script and WebAssembly, in bytes with Brotli. */
export const codeSize = (files) =>
  Object.keys(files)
    .filter((name) => /\.(js|wasm)$/.test(name))
    .reduce((sum, name) => sum + brotliCompressSync(files[name]).length, 0);

export const codeBudget = 15_000;
