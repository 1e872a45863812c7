import type { Bitmap } from './platform';
import { context2d, cssColour } from './renderer';

/** A tinted copy of part of a texture, whose corner is at `x`, `y` in the texture. */
export interface Tinted {
  canvas: HTMLCanvasElement;
  x: number;
  y: number;
  source: Bitmap;
  from: number;
  to: number;
  rgb: number;
}

const capacity = 400;

/** Canvas 2D cannot multiply a picture by a colour as it draws, so this keeps copies that are. */
export function createTints(createCanvas: () => HTMLCanvasElement) {
  const copies = new Map<number, Tinted>();

  function paint(source: Bitmap, from: number, to: number, rgb: number): Tinted {
    const x = Math.floor(((from & 0xffff) * source.width) / 65535);
    const y = Math.floor(((from >>> 16) * source.height) / 65535);
    const canvas = createCanvas();
    canvas.width = Math.ceil(((to & 0xffff) * source.width) / 65535) - x + 1;
    canvas.height = Math.ceil(((to >>> 16) * source.height) / 65535) - y + 1;
    const context = context2d(canvas);
    context.drawImage(source, -x, -y);
    context.globalCompositeOperation = 'multiply';
    context.fillStyle = cssColour(rgb);
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(source, -x, -y);
    return { canvas, x, y, source, from, to, rgb };
  }

  /** `from` and `to` are the u and v of two corners, as they lie in a vertex. */
  return (source: Bitmap, from: number, to: number, rgb: number): Tinted => {
    // A small integer, which a map takes without allocating.
    const key = (Math.imul(from, 0x9e3779b1) ^ Math.imul(to + Math.imul(rgb, 31), 0x85ebca6b)) >> 2;
    let copy = copies.get(key);
    if (copy?.source !== source || copy.from !== from || copy.to !== to || copy.rgb !== rgb) {
      if (copies.size >= capacity) copies.clear();
      copies.set(key, (copy = paint(source, from, to, rgb)));
    }
    return copy;
  };
}
