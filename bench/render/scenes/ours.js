import { createDisplay } from '../../../hosts/common/display.ts';
import { addCanvas, loadAtlas, side, spriteCount, still } from './page.js';

const platform = {
  screen: addCanvas,
  createCanvas: () => document.createElement('canvas'),
  now: () => performance.now(),
  requestFrame: (callback) => requestAnimationFrame(callback),
};
const viewport = { width: side, height: side, pixelRatio: 1, insets: [0, 0, 0, 0] };
const display = createDisplay(platform, viewport, reportError);
const draw = (quads, batches, batchCount, dirty, dirtyCount) => {
  window.steps++;
  display.imports.draw(quads, batches, batchCount, dirty, dirtyCount);
};

const [atlas, { instance }] = await Promise.all([
  loadAtlas(),
  WebAssembly.instantiateStreaming(fetch('sprites.wasm'), { host: { ...display.imports, draw } }),
]);
instance.exports._initialize();
instance.exports.start(spriteCount, still);
display.show(instance.exports, [atlas], true);
