import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { buildSync } from 'esbuild';

const entryPoints = [fileURLToPath(new URL('../common/assets.ts', import.meta.url))];
const [{ text }] = buildSync({ entryPoints, format: 'esm', write: false }).outputFiles;
const { createCache, withProgress } = await import(
  `data:text/javascript,${encodeURIComponent(text)}`
);

test('past its limit the cache forgets what was used longest ago', async () => {
  const loads = [];
  const get = createCache(
    7,
    async (key) => loads.push(key) && key,
    (value) => value.length,
  );

  for (const key of ['aaa', 'bbb', 'aaa', 'ccc', 'aaa', 'bbb']) await get(key);

  assert.deepEqual(loads, ['aaa', 'bbb', 'ccc', 'bbb']);
});

test('the cache does not remember a failure', async () => {
  let tries = 0;
  const get = createCache(
    9,
    async () => (++tries === 1 ? Promise.reject(new Error('lost')) : 'x'),
    () => 1,
  );

  await assert.rejects(get('a'), /lost/);

  assert.equal(await get('a'), 'x');
});

test('progress rises to one', async () => {
  const shares = [];
  await withProgress([Promise.resolve(), Promise.resolve()], (share) => shares.push(share));
  assert.deepEqual(shares, [0.5, 1]);
});
