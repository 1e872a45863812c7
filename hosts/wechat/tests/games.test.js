import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from '../../../e2e/support/game.js';
import { games } from '../../../e2e/support/site.js';
import { startWechatApi } from '../../../e2e/support/wechat_api.js';
import { domain, exportPackage, openPhone } from './double/phone.js';

const wechat = await startWechatApi();
const arcade = useArcade({ env: wechat.env });
const files = exportPackage('--server', `https://${domain}`);

/** A coarse copy of the screen. */
async function pixels(page) {
  await page.draw();
  return page.page.evaluate(() => {
    const copy = new OffscreenCanvas(39, 84).getContext('2d');
    copy.drawImage(document.querySelector('canvas'), 0, 0, 39, 84);
    return [...new Uint32Array(copy.getImageData(0, 0, 39, 84).data.buffer)];
  });
}

/** The sorts of thing that a thumb does, until the round has taken an action. */
async function fumble(page) {
  for (let attempt = 0; ; attempt++) {
    const at = [120 + ((attempt * 67) % 150), 380 + ((attempt * 53) % 200)];
    await page.tap(at);
    await page.step(120);
    await page.tap(at);
    await page.drag(at, [at[0] + (attempt % 2) * 70, at[1] + ((attempt + 1) % 2) * 70]);
    const { game, has, texts } = await page.step(200);
    if (game.over || game.actions > 0) return;
    if (has('go')) await page.press('go');
    assert.ok(attempt < 30, `no touch was taken: ${texts}`);
  }
}

test('each game opens from the lobby, is played by touch, is drawn, and is freed', async (t) => {
  const page = await openPhone(t, arcade, wechat, files, { language: 'zh_CN' });

  for (const { id } of games) {
    await page.until('lobby');
    const [, y] = (await page.step()).nodes.find(({ name }) => name === id).at;
    if (y > 700) await page.drag([195, 700], [195, 200]).then(() => page.step(1000));
    await page.press(id);
    await page.until('title');
    const title = await pixels(page);
    const { game } = await page.play();
    await page.step(600);
    const before = await pixels(page);
    await fumble(page);
    const after = await pixels(page);

    assert.notEqual(game.run, '', `${id} is ranked`);
    assert.ok(new Set(after).size > 150, `${id} is drawn in many colours`);
    assert.ok(
      after.filter((colour, at) => colour !== title[at]).length > 800,
      `${id} left its title`,
    );
    assert.notDeepEqual(after, before, `${id} answers a touch`);
    if (!(await page.look()).game.over) await page.resign();
    await page.untilText(/回放验证通过|不计入排行榜/);
    await page.press('home');
    await page.press('exit');
  }

  await page.until('lobby');
  await page.step(); // A frame that the last game asked for holds it until that frame has come.
  await (await page.page.context().newCDPSession(page.page)).send('HeapProfiler.collectGarbage');
  assert.equal(
    await page.phone(({ memories }) => memories.filter((memory) => memory.deref()).length),
    1,
  );
});
