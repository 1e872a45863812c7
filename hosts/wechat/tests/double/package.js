// What WeChat would refuse to upload or to compile.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

const gameKeys = [
  'deviceOrientation',
  'showStatusBar',
  'networkTimeout',
  'workers',
  'subpackages',
  'openDataContext',
  'resizable',
  'iOSHighPerformance',
];
const projectKeys = ['appid', 'projectname', 'compileType', 'libVersion', 'setting', 'packOptions'];
const laterFeatures = [
  'mutable-globals',
  'saturating-float-to-int',
  'sign-extension',
  'simd',
  'multi-value',
  'bulk-memory',
  'reference-types',
];

/** Files by their exact paths. Hidden ones are not uploaded. */
export function readPackage(folder, prefix = '') {
  const entries = fs.readdirSync(path.join(folder, prefix), { withFileTypes: true });
  return Object.assign(
    {},
    ...entries
      .filter(({ name }) => !name.startsWith('.'))
      .map((entry) =>
        entry.isDirectory()
          ? readPackage(folder, `${prefix}${entry.name}/`)
          : { [prefix + entry.name]: fs.readFileSync(path.join(folder, prefix, entry.name)) },
      ),
  );
}

export function checkModule(input) {
  const run = (tool, ...args) =>
    execFileSync(tool, [...args, '-'], { input, stdio: 'pipe', maxBuffer: 1 << 26 }).toString();
  run('wasm-validate', ...laterFeatures.map((feature) => `--disable-${feature}`));
  const listing = run('wasm-objdump', '--details');
  const section = (name) =>
    listing.split(/^(?=\w)/m).find((part) => part.startsWith(`${name}[`)) ?? '';
  assert.doesNotMatch(section('Export'), /global\[/, 'a global is exported');
  for (const [, index] of (section('Import') + section('Export')).matchAll(/func\[(\d+)\]/g)) {
    const type = new RegExp(`func\\[${index}\\] sig=(\\d+)`).exec(listing)[1];
    assert.doesNotMatch(
      new RegExp(`type\\[${type}\\].*`).exec(listing)[0],
      /i64/,
      'i64 crosses to the host',
    );
  }
}

/** Gives the sizes of the main package and of the whole. */
export function checkPackage(files) {
  const game = JSON.parse(files['game.json']);
  const project = JSON.parse(files['project.config.json']);
  for (const key of Object.keys(game)) assert.ok(gameKeys.includes(key), `game.json has ${key}`);
  for (const key of Object.keys(project))
    assert.ok(projectKeys.includes(key), `the project has ${key}`);
  assert.equal(project.compileType, 'game');
  const roots = game.subpackages.map(({ root }) => root);
  for (const entry of [
    'game.js',
    `${game.openDataContext}/index.js`,
    ...roots.map((root) => `${root}game.js`),
  ]) {
    assert.ok(files[entry], `${entry} is missing`);
  }

  const sizes = { main: 0, whole: 0 };
  for (const [name, bytes] of Object.entries(files)) {
    assert.match(name, /\.(js|json|png|wasm|br|bin|mp3|ttf)$/, `${name} cannot be uploaded`);
    sizes.whole += bytes.length;
    if (!roots.some((root) => name.startsWith(root))) sizes.main += bytes.length;
    if (name.endsWith('.wasm.br')) checkModule(brotliDecompressSync(bytes));
  }
  assert.ok(sizes.main <= 4 << 20 && sizes.whole <= 30 << 20, 'the package is too large');
  return sizes;
}
