import type { Frame } from './draw_list';
import type { Bitmap } from './platform';

export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  /** Whether it keeps its pixels between frames, and so wants dirty rectangles. */
  readonly repaintsParts: boolean;
  setTexture(index: number, bitmap: Bitmap): void;
  /** Replaces part of the text texture. */
  putText(cell: HTMLCanvasElement, x: number, y: number): void;
  draw(frame: Frame): void;
  /** Frees what it holds, and the context too if no other game will use this canvas. */
  close(withContext: boolean): void;
}

export function context2d(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha });
  if (!context) throw new Error('This device cannot draw on a canvas');
  return context;
}

/** The CSS form of a colour as it lies in memory, red in the lowest byte. */
export const cssColour = (rgba: number, alpha = 1): string =>
  `rgba(${rgba & 255},${(rgba >> 8) & 255},${(rgba >> 16) & 255},${alpha})`;
