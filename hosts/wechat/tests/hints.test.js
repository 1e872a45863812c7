import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useArcade } from '../../../e2e/support/game.js';
import { startWechatApi } from '../../../e2e/support/wechat_api.js';
import { domain, exportPackage, openPhone } from './double/phone.js';

const wechat = await startWechatApi();
const arcade = useArcade({ env: wechat.env });
const withVideos = (game) =>
  exportPackage(game, '--ad-unit', 'adunit-1', '--server', `https://${domain}`);

async function open(t, files, options) {
  const page = await openPhone(t, arcade, wechat, files, options);
  page.hurry = true;
  return page;
}

async function watchVideoFor(page, button) {
  await page.press(button);
  await page.untilText(/^Watch the video$/);
  await page.press('confirm');
}

test('only a finished video earns a hint, and until then the round stays ranked', async (t) => {
  const page = await open(t, withVideos('popstar'), { ads: ['no fill', 'left', 'finished'] });
  const { run } = (await page.play()).game;
  const hinted = async () => (await page.until(({ game }) => game.hint)).game;

  await watchVideoFor(page, 'hint');
  await page.untilText(/No video/);
  await watchVideoFor(page, 'hint');
  const { game: refused } = await page.untilText(/whole video/);
  await watchVideoFor(page, 'hint');
  const earned = await hinted();

  assert.notEqual(run, '');
  assert.deepEqual([refused.run, refused.hint, earned.run], [run, undefined, '']);

  // The same position costs nothing more, and the next one does.
  await page.press('hint');
  await page.tap((await hinted()).hint);
  await page.press('hint');
  const { game, texts } = await page.untilText(/^Watch the video$/);
  assert.equal(game.actions, 1);
  assert.doesNotMatch(texts.join(), /ranked/);
});

test("one video starts 2048's autoplay, however often it is stopped", async (t) => {
  const page = await open(t, withVideos('2048'), { ads: ['finished'] });
  await page.play();

  await watchVideoFor(page, 'autoplay');
  await page.until(({ game }) => game.actions >= 3);
  await page.press('autoplay');
  const { actions } = (await page.until(({ game }) => !game.autoplay)).game;
  await page.press('autoplay');

  assert.equal((await page.until(({ game }) => game.actions > actions)).game.run, '');
});

for (const id of ['minesweeper', 'gomoku']) {
  test(`${id}: in a package with no videos a hint is simply given`, async (t) => {
    const page = await open(t, exportPackage(id));
    await page.play();

    await page.press('hint');

    await page.until(({ game }) => game.hint);
    assert.deepEqual(await page.calls('createRewardedVideoAd'), []);
  });
}
