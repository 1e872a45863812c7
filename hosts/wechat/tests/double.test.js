// Each of the double's rules, broken on purpose.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from '../../../e2e/support/game.js';
import { startWechatApi } from '../../../e2e/support/wechat_api.js';
import { domain, exportPackage, openPhone } from './double/phone.js';

const wechat = await startWechatApi();
const arcade = useArcade({ env: wechat.env });

test('the double is as strict as WeChat', async (t) => {
  const files = exportPackage('popstar');
  const page = await openPhone(t, arcade, wechat, files, {
    library: '2.25.3',
    failingDownloads: 99,
  });
  /** Gives what the code gives, or its error's message. `call` turns callbacks into a promise. */
  const run = (code, realm = 'main') =>
    page.phone(
      async (phone, [source, where]) => {
        const call =
          'const call = (f, o) => new Promise((success, fail) => f({ ...o, success, fail }));';
        try {
          return await phone[where].run(`${call} return ${source}`);
        } catch (error) {
          return error.message ?? error.errMsg;
        }
      },
      [code, realm],
    );

  for (const name of [
    'window',
    'document',
    'fetch',
    'TextDecoder',
    'performance',
    'crypto',
    'BigInt',
    'WebAssembly',
    'SharedArrayBuffer',
  ]) {
    assert.equal(await run(`typeof ${name}`), 'undefined', name);
  }
  for (const [code, expected, realm] of [
    ['eval("1")', /no eval/],
    ['(() => 1).constructor("1")', /no eval/],
    ['wx.postMessage', /not in the typings/],
    ['typeof wx.requirePrivacyAuthorize', /undefined/],
    ['typeof wx.getFriendCloudStorage', /undefined/],
    ['typeof wx.createCanvas().style', /undefined/],
    ['String(wx.createCanvas().getContext("webgl2"))', /null/],
    [
      'String(wx.createCanvas().getContext("webgl").getExtension("OES_element_index_uint"))',
      /null/,
    ],
    ['WXWebAssembly.instantiate(new Uint8Array(8))', /must be a path/],
    ['WXWebAssembly.instantiate("Lobby/game.wasm.br")', /cannot be read/],
    ['WXWebAssembly.instantiate("games/popstar/game.wasm.br")', /not loaded/],
    ['call(wx.getFileSystemManager().readFile, { filePath: "game.js" })', /cannot be read/],
    ['call(wx.getFileSystemManager().unlink, { filePath: "ui.png" })', /read-only/],
    [`call(wx.request, { url: "http://${domain}/" })`, /domain list/],
    [
      `call(wx.request, { url: "https://${domain}/api/v1/none" }).then((r) => "got " + r.statusCode)`,
      /got 404/,
    ],
    ['wx.setStorageSync("a", "x".repeat(2e6))', /full/],
    [
      'new Promise((done) => { let order = ""; wx.showModal({ success: () => (order += "s"), complete: () => done(order + "c") }); order += "r"; })',
      /^rsc$/,
    ],
    [
      'String(wx.createRewardedVideoAd({ adUnitId: "a" }) === wx.createRewardedVideoAd({ adUnitId: "b" }))',
      /true/,
    ],
    ['wx.getOpenDataContext().canvas.toDataURL()', /cannot be read back/],
    ['wx.getOpenDataContext().postMessage({ f() {} })', /only data/],
    [
      'typeof wx.request + typeof wx.setStorageSync + typeof WXWebAssembly',
      /^(undefined){3}$/,
      'inside',
    ],
    ['call(wx.getGroupCloudStorage, { keyList: [] })', /ticket is invalid/, 'inside'],
    [
      'call(wx.setUserCloudStorage, { KVDataList: [{ key: "a", value: "汉".repeat(400) }] })',
      /too large/,
      'inside',
    ],
  ]) {
    assert.match(await run(code, realm), expected, code);
  }

  await page.phone((phone) => phone.hide());
  await run('void requestAnimationFrame(() => (GameGlobal.drew = true))');
  await page.step();
  assert.equal(await run('GameGlobal.drew'), undefined);
  await page.phone((phone) => phone.show());
  await page.step();
  assert.equal(await run('GameGlobal.drew'), true);
});
