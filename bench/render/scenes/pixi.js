import { Application, Container, Sprite } from 'pixi.js';

import { loadArt } from './pixi_art.js';
import * as work from './workload.js';

const { parents, children, middle, side } = work;

// Pixi's own chunks would wait for ever on a top-level await.
async function start() {
  const app = new Application();
  const [{ shapes, text }] = await Promise.all([
    loadArt(),
    app.init({ canvas: work.addCanvas(), width: side, height: side, preference: 'webgl' }),
  ]);
  const groups = Array.from(parents.x, () => app.stage.addChild(new Container()));
  const sprites = Array.from(children.x, (_, i) =>
    groups[Math.floor(i / work.family)].addChild(
      new Sprite({ texture: shapes[work.shapeOf(i)], tint: work.tintOf(i), anchor: 0.5 }),
    ),
  );
  // In a render group of its own, so that a new score never rebuilds the sprites' batches.
  app.stage.addChild(new Container({ isRenderGroup: true })).addChild(text);

  app.ticker.add(() => {
    if (!work.step()) return;
    for (let i = 0; i < groups.length; i++) {
      groups[i].position.set(middle + parents.x[i], middle + parents.y[i]);
      groups[i].rotation = parents.angle[i];
    }
    const { x, y, angle } = children;
    for (let i = 0; i < sprites.length; i++) {
      sprites[i].position.set(x[i], y[i]);
      sprites[i].rotation = angle[i];
    }
    text.text = work.score();
  });
}

void start();
