import * as Phaser from 'phaser';

import * as work from './workload.js';

const { parents, children, middle, side, cellSize } = work;
let groups, sprites, text;

const scene = {
  preload() {
    this.load.spritesheet('atlas', work.atlasFile, { frameWidth: cellSize });
  },

  create() {
    groups = Array.from(parents.x, () => this.add.container());
    sprites = Array.from(children.x, (_, i) => {
      const sprite = new Phaser.GameObjects.Image(this, 0, 0, 'atlas', work.shapeOf(i));
      groups[Math.floor(i / work.family)].add(sprite.setTint(work.tintOf(i)));
      return sprite;
    });
    const font = Phaser.GameObjects.RetroFont.Parse(this, {
      ...{ image: 'atlas', width: cellSize, height: cellSize },
      ...{ chars: '0123456789', charsPerRow: 10, offset: { x: work.digitLeft(0), y: 0 } },
    });
    this.cache.bitmapFont.add('digits', font);
    text = this.add.bitmapText(0, 0, 'digits', '0');
  },

  update() {
    if (!work.step()) return;
    for (let i = 0; i < groups.length; i++) {
      groups[i].setPosition(middle + parents.x[i], middle + parents.y[i]);
      groups[i].rotation = parents.angle[i];
    }
    const { x, y, angle } = children;
    for (let i = 0; i < sprites.length; i++) {
      const sprite = sprites[i];
      sprite.x = x[i];
      sprite.y = y[i];
      sprite.rotation = angle[i];
    }
    text.setText(work.score());
  },
};

new Phaser.Game({
  ...{ type: Phaser.WEBGL, width: side, height: side, scene },
  ...{ banner: false, audio: { noAudio: true }, render: { antialiasGL: false } },
});
