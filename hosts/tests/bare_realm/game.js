// The least host that a realm with only `wx` could have.
/* global wx, WXWebAssembly, GameGlobal */

import { openGame } from '../../common/game.ts';
import { Phase } from '../../common/module.ts';

const screen = wx.createCanvas();
const { windowWidth: width, windowHeight: height, pixelRatio } = wx.getWindowInfo();

const platform = {
  screen: () => screen,
  createCanvas: () => wx.createCanvas(),
  createAudio: () => null,
  instantiate: async (path, imports) => (await WXWebAssembly.instantiate(path, imports)).instance,
  loadImage: (src) =>
    new Promise((resolve) => {
      const image = wx.createImage();
      image.onload = () => resolve(image);
      image.src = src;
    }),
  load: (key) => wx.getStorageSync(key),
  store: (key, text) => (wx.setStorageSync(key, text), true),
  now: () => wx.getPerformance().now() / 1000,
  vibrate() {},
  notify() {},
  crashed(error) {
    throw error;
  },
};

const launch = {
  game: 'popstar',
  online: false,
  entropy: '1',
  systemLanguage: 'zh_CN',
  touch: true,
};
const viewport = { width, height, pixelRatio, insets: [0, 0, 0, 0] };

openGame(platform, launch, viewport, () => {}).then((game) => {
  const pass = (phase) => (event) => {
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      game.pointer(phase, identifier, true, 1, clientX, clientY);
    }
  };
  wx.onTouchStart(pass(Phase.down));
  wx.onTouchEnd(pass(Phase.up));
  GameGlobal.game = game;
});
