import { BitmapFont, BitmapText, Cache, Rectangle, Texture } from 'pixi.js';

import { cellSize, digitLeft, loadAtlas } from './workload.js';

export async function loadArt() {
  const atlas = Texture.from(await loadAtlas());
  const shapes = [0, 1, 2, 3].map((cell) => {
    const frame = new Rectangle(cell * cellSize, 0, cellSize, cellSize);
    return new Texture({ source: atlas.source, frame });
  });
  const chars = Array.from({ length: 10 }, (_, digit) => ({
    ...{ id: 48 + digit, letter: `${digit}`, page: 0, x: digitLeft(digit), y: 0, kerning: {} },
    ...{ width: cellSize, height: cellSize, xOffset: 0, yOffset: 0, xAdvance: cellSize },
  }));
  const font = { fontFamily: 'digits', fontSize: cellSize };
  const data = { ...font, chars, pages: [{ id: 0 }], lineHeight: cellSize, baseLineOffset: 0 };
  Cache.set('digits-bitmap', new BitmapFont({ textures: [atlas], data }));
  return { shapes, text: new BitmapText({ text: '0', style: { ...font, fill: 0xffffff } }) };
}
