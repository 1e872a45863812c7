import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { buildSync } from 'esbuild';

import { useArcade } from '../../../e2e/support/game.js';
import { startWechatApi } from '../../../e2e/support/wechat_api.js';
import { domain, exportPackage, openPhone } from './double/phone.js';

const wechat = await startWechatApi();
const arcade = useArcade({ env: wechat.env });

test('files loaded by URL are kept up to a limit, and the least recently used goes', async (t) => {
  const page = await openPhone(t, arcade, wechat, exportPackage('popstar'));
  await page.until('title');
  const entryPoints = [fileURLToPath(new URL('../files.ts', import.meta.url))];
  const [{ text }] = buildSync({
    entryPoints,
    bundle: true,
    globalName: 'files',
    write: false,
  }).outputFiles;
  await page.phone((phone, source) => {
    phone.loader = phone.main.run(`${source}; return files`);
    // Two of these fit, and three do not.
    window.fetch = async (url) =>
      url.startsWith('blob:') || url.endsWith('.mp3')
        ? new Response(new Uint8Array(15e6))
        : new Response('', { status: 404 });
  }, text);
  const load = (name) =>
    page.phone(
      ({ loader }, url) => loader.loadBytes(url).then(({ byteLength }) => byteLength),
      `https://${domain}/${name}`,
    );

  for (const name of 'abacab') assert.equal(await load(`${name}.mp3`), 15e6);
  assert.equal(await page.phone(({ userFiles }) => userFiles.size), 2);
  await page.phone(({ userFiles }) => userFiles.clear());
  await load('b.mp3');

  assert.equal((await page.calls('downloadFile')).map((url) => url.at(-5)).join(''), 'abcbb');
  await assert.rejects(load('missing'), /404/);
});
