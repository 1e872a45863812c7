// Exports the package and runs it in the double, as a `GamePage`.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { brotliDecompressSync } from 'node:zlib';

import { GamePage } from '../../../../e2e/support/game.js';
import { scratchFolder } from '../../../../e2e/support/processes.js';
import { arcadeBinary } from '../../../../e2e/support/server.js';
import { createOpenData } from './open_data.js';
import { readPackage } from './package.js';
import { createRealm } from './realm.js';
import { startRuntime } from './runtime.js';
import { wxMembers } from './typings.js';

/** The double sends requests for it to the test's own server. */
export const domain = 'arcade.example';

export function exportPackage(...args) {
  const folder = scratchFolder();
  execFileSync(arcadeBinary, ['export', 'wechat', '--out', folder, ...args]);
  return readPackage(folder);
}

const usual = {
  domain,
  members: wxMembers(),
  library: '3.8.8',
  language: 'en',
  safeArea: { left: 0, top: 47, right: 390, bottom: 810 },
  consent: true,
  friendsAllowed: true,
  ...{ query: {}, storage: {}, cloud: {}, friends: [], group: [], ads: [], failingDownloads: 0 },
};

let phones = 0;

/** `arcade` is from `useArcade`, and `wechat` from `startWechatApi`. */
export async function openPhone(
  t,
  arcade,
  wechat,
  files,
  { scale = 1, openid = `user-${++phones}`, ...options } = {},
) {
  const settings = JSON.stringify({ ...usual, files: Object.keys(files), ...options });
  const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <body style="margin:0"><div data-game style="position:fixed;inset:0;touch-action:none"></div>
    <script>(${startRuntime})(${createRealm}, ${createOpenData}, ${settings.replaceAll('<', '\\u003c')})</script>`;

  async function prepare(page) {
    await page.exposeFunction('loginCode', () => wechat.codeFor(openid));
    await page.route('**/__package/**', (route) => {
      const path = route.request().url().split('/__package/')[1];
      if (!path) return route.fulfill({ contentType: 'text/html', body: html });
      return route.fulfill({
        body: path.endsWith('.br') ? brotliDecompressSync(files[path]) : files[path],
      });
    });
  }
  const page = await GamePage.open(arcade.browser, `${arcade.server.url}/__package/`, {
    device: 'phone',
    scale,
    prepare,
  });
  page.phone = (read, argument) =>
    page.page.evaluate(`(${read})(window.phone, ${JSON.stringify(argument)})`);
  page.calls = async (name) =>
    (await page.phone(({ calls }) => calls))
      .filter(([called]) => called === name)
      .map(([, argument]) => argument);
  t.after(async () => {
    const heard = await page.phone((phone) => phone.heard.join());
    await page.close();
    for (const secret of wechat.secrets)
      assert.ok(!heard.includes(secret), 'a secret reached the client');
  });
  return page;
}
