import {
  batchWords,
  boxWords,
  colourWord,
  plainUv,
  quadWords,
  textAtlas,
  textTexture,
  uvWord,
  vertexWords,
  type Frame,
} from './draw_list';
import type { Bitmap } from './platform';
import { context2d, cssColour, type Renderer } from './renderer';
import { createTints } from './tints';

const white = 0xffffff;

/** To a sixteenth, which makes whole pixels exact again: text is then copied, and not resampled. */
const texel = (uv: number, side: number) => Math.round((16 * uv * side) / 65535) / 16;

/** Canvas 2D. It repaints only the dirty rectangles, each from the quads that reach into it. */
export function createCanvasRenderer(
  canvas: HTMLCanvasElement,
  createCanvas: () => HTMLCanvasElement,
): Renderer {
  const context = context2d(canvas, false);
  const text = context2d(Object.assign(createCanvas(), textAtlas));
  const textures: Bitmap[] = [];
  textures[textTexture] = text.canvas;
  const tinted = createTints(createCanvas);
  const styles = new Map<number, { top: number; bottom: number; style: string | CanvasGradient }>();
  let transformed = false;

  /** A gradient runs down the unit square. */
  function styleOf(top: number, bottom: number): string | CanvasGradient {
    const key = (Math.imul(top, 0x9e3779b1) + bottom) >> 2;
    let known = styles.get(key);
    if (known?.top !== top || known.bottom !== bottom) {
      let style: string | CanvasGradient = cssColour(top);
      if (top !== bottom) {
        style = context.createLinearGradient(0, 0, 0, 1);
        style.addColorStop(0, cssColour(top, (top >>> 24) / 255));
        style.addColorStop(1, cssColour(bottom, (bottom >>> 24) / 255));
      }
      if (styles.size > 1000) styles.clear();
      styles.set(key, (known = { top, bottom, style }));
    }
    return known.style;
  }

  function drawQuad({ ints, floats }: Frame, quad: number, texture: Bitmap): void {
    const top = ints[quad + colourWord];
    const bottom = ints[quad + 2 * vertexWords + colourWord];
    let x = floats[quad];
    let y = floats[quad + 1];
    let width = floats[quad + vertexWords] - x;
    let height = floats[quad + 2 * vertexWords + 1] - y;
    const rise = floats[quad + vertexWords + 1] - y;
    const lean = floats[quad + 2 * vertexWords] - x;
    if (rise !== 0 || lean !== 0 || width < 0 || height < 0 || top !== bottom) {
      context.setTransform(width, rise, lean, height, x, y);
      x = y = 0;
      width = height = 1;
      transformed = true;
    } else if (transformed) {
      context.setTransform(1, 0, 0, 1, 0, 0);
      transformed = false;
    }

    const from = ints[quad + uvWord];
    const rgb = top & white;
    context.globalAlpha = top === bottom ? (top >>> 24) / 255 : 1;
    if (from === plainUv) {
      context.fillStyle = top === bottom ? styleOf(rgb, rgb) : styleOf(top, bottom);
      context.fillRect(x, y, width, height);
      return;
    }
    const to = ints[quad + 3 * vertexWords + uvWord];
    const left = texel(from & 0xffff, texture.width);
    const upper = texel(from >>> 16, texture.height);
    const copy = rgb === white ? null : tinted(texture, from, to, rgb);
    context.drawImage(
      copy ? copy.canvas : texture,
      copy ? left - copy.x : left,
      copy ? upper - copy.y : upper,
      texel(to & 0xffff, texture.width) - left,
      texel(to >>> 16, texture.height) - upper,
      x,
      y,
      width,
      height,
    );
  }

  /** Whether the quad's corners, on one axis, reach between `low` and `high`. */
  function spans(floats: Float32Array, at: number, low: number, high: number): boolean {
    const a = floats[at];
    const b = floats[at + vertexWords];
    const c = floats[at + 2 * vertexWords];
    const d = floats[at + 3 * vertexWords];
    return Math.max(a, b, c, d) > low - 1 && Math.min(a, b, c, d) < high + 1;
  }

  function repaint(frame: Frame, left: number, top: number, right: number, bottom: number): void {
    const { ints, floats, batches, batchCount } = frame;
    let clipped = -1; // The batch whose clip is in force.
    for (let batch = batches; batch < batches + batchCount * batchWords; batch += batchWords) {
      const x0 = Math.max(left, ints[batch + 3]);
      const y0 = Math.max(top, ints[batch + 4]);
      const x1 = Math.min(right, ints[batch + 5]);
      const y1 = Math.min(bottom, ints[batch + 6]);
      if (x0 >= x1 || y0 >= y1) continue;
      let sameClip = clipped >= 0;
      for (let side = 3; side < batchWords; side++)
        sameClip &&= ints[clipped + side] === ints[batch + side];
      if (!sameClip) {
        if (clipped >= 0) context.restore();
        transformed = false;
        context.save();
        context.beginPath();
        context.rect(x0, y0, x1 - x0, y1 - y0);
        context.clip();
        clipped = batch;
      }
      const first = frame.quads + ints[batch] * quadWords;
      for (let quad = first; quad < first + ints[batch + 1] * quadWords; quad += quadWords) {
        if (spans(floats, quad, x0, x1) && spans(floats, quad + 1, y0, y1)) {
          drawQuad(frame, quad, textures[ints[batch + 2]]);
        }
      }
    }
    if (clipped >= 0) context.restore();
  }

  return {
    canvas,
    repaintsParts: true,

    setTexture(index, bitmap) {
      textures[index] = bitmap;
    },

    putText(cell, x, y) {
      text.clearRect(x, y, cell.width, cell.height);
      text.drawImage(cell, x, y);
    },

    draw(frame) {
      const { ints, dirty, dirtyCount } = frame;
      if (dirtyCount === 0) repaint(frame, 0, 0, canvas.width, canvas.height);
      for (let box = dirty; box < dirty + dirtyCount * boxWords; box += boxWords) {
        repaint(frame, ints[box], ints[box + 1], ints[box + 2], ints[box + 3]);
      }
    },

    close() {
      // Safari frees a canvas's memory only once it has no size.
      text.canvas.width = 0;
    },
  };
}
