// The least that a PopStar on Pixi would do to start: load PopStar's pictures and draw them once.

import { Application, Sprite, Texture } from 'pixi.js';

async function start() {
  const app = new Application();
  const loads = ['ui.png', 'art.png'].map(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image;
  });
  const screen = { resizeTo: window, resolution: devicePixelRatio, autoDensity: true };
  const [images] = await Promise.all([
    Promise.all(loads),
    app.init({ ...screen, preference: 'webgl', autoStart: false }),
  ]);
  document.body.append(app.canvas);
  for (const image of images) app.stage.addChild(new Sprite(Texture.from(image)));
  app.render();
  window.firstFrameMs = performance.now();
}

void start();
