// EaselJS can tint only through a cached filter on each object, so these sprites are left white.

import createjs from 'easeljs/lib/easeljs.js';

import * as work from './workload.js';

const { parents, children, middle, side, cellSize } = work;
const half = cellSize / 2;
const degrees = 180 / Math.PI;

const sheet = new createjs.SpriteSheet({
  images: [await work.loadAtlas()],
  frames: { width: cellSize, height: cellSize, regX: half, regY: half },
  animations: { ...Array.from({ length: 10 }, (_, digit) => work.firstDigit + digit) },
});
const stage = new createjs.StageGL(work.addCanvas());
stage.setClearColor('#000000');
stage.updateViewport(side, side);
stage.tickOnUpdate = false;

const groups = Array.from(parents.x, () => stage.addChild(new createjs.Container()));
const sprites = Array.from(children.x, (_, i) => {
  const sprite = groups[Math.floor(i / work.family)].addChild(new createjs.Sprite(sheet));
  sprite.gotoAndStop(work.shapeOf(i));
  return sprite;
});
const text = stage.addChild(new createjs.BitmapText('0', sheet).set({ x: half, y: half }));

function place(objects, { x, y, angle }, origin) {
  for (let i = 0; i < objects.length; i++) {
    const object = objects[i];
    object.x = origin + x[i];
    object.y = origin + y[i];
    object.rotation = angle[i] * degrees;
  }
}

createjs.Ticker.timingMode = createjs.Ticker.RAF;
createjs.Ticker.on('tick', () => {
  if (work.step()) {
    place(groups, parents, middle);
    place(sprites, children, 0);
    text.text = work.score();
  }
  stage.update();
});
