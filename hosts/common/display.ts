import { createCanvasRenderer } from './canvas_renderer';
import type { Frame } from './draw_list';
import { createFrameLoop } from './frame_loop';
import { createLettering } from './lettering';
import type { DrawingModule, Insets } from './module';
import type { Bitmap, Platform } from './platform';
import type { Renderer } from './renderer';
import { decode } from './utf8';
import { createWebglRenderer } from './webgl_renderer';

export interface Viewport {
  /** In CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  insets: Insets;
}

/** Puts a module's frames on the screen. A frame that traps is passed to `fail`. */
export function createDisplay(
  platform: Pick<Platform, 'screen' | 'alwaysWebgl' | 'createCanvas' | 'now' | 'requestFrame'>,
  viewport: Viewport,
  fail: (error: unknown) => void,
) {
  const lettering = createLettering(platform.createCanvas());
  const frame = { ints: new Int32Array() } as Frame;
  const loop = createFrameLoop(platform, drawFrame);
  /** Texture 0 is the text's, and these follow. */
  let bitmaps: Bitmap[];
  let wasm: DrawingModule;
  let renderer: Renderer | undefined;
  let lastFrameMs = 0;

  const text = (at: number, size: number) => decode(new Uint8Array(wasm.memory.buffer, at, size));

  // The drawing half of engine/host/host.h.
  const imports: Record<string, (...numbers: number[]) => unknown> = {
    draw(quads, batches, batchCount, dirty, dirtyCount) {
      // Views empty themselves when the memory grows.
      if (frame.ints.length === 0) {
        frame.ints = new Int32Array(wasm.memory.buffer);
        frame.floats = new Float32Array(wasm.memory.buffer);
      }
      frame.quads = quads >> 2;
      frame.batches = batches >> 2;
      frame.batchCount = batchCount;
      frame.dirty = dirty >> 2;
      frame.dirtyCount = dirtyCount;
      renderer?.draw(frame);
    },
    measure_text: (at, size, pixels, bold) => lettering.measure(text(at, size), pixels, bold),
    draw_text: (at, size, pixels, bold, rgb, stroke, x, y, width, height) =>
      renderer?.putText(
        lettering.draw(text(at, size), pixels, bold, rgb, stroke, width, height),
        x,
        y,
      ),
  };

  function drawFrame(now: number): number {
    try {
      const began = platform.now();
      const wait = wasm.frame(now, lastFrameMs);
      lastFrameMs = platform.now() - began;
      return wait;
    } catch (error) {
      fail(error);
      return -1;
    }
  }

  function useRenderer(webgl: boolean): void {
    renderer =
      (webgl && createWebglRenderer(platform.screen())) ||
      createCanvasRenderer(platform.screen(), platform.createCanvas);
    bitmaps.forEach((bitmap, index) => renderer?.setTexture(index + 1, bitmap));
    wasm.attach_renderer(renderer.repaintsParts);
    fit(renderer.canvas);
  }

  function fit(canvas: HTMLCanvasElement): void {
    const { width, height, pixelRatio, insets } = viewport;
    // Past three pixels a point, nobody sees more, and phones pay for it.
    canvas.width = Math.round(width * Math.min(pixelRatio, 3));
    canvas.height = Math.round(height * Math.min(pixelRatio, 3));
    wasm.resize(width, height, canvas.width, canvas.height, ...insets);
  }

  return {
    imports,
    requestFrame: loop.request,
    usesWebgl: () => !renderer?.repaintsParts,
    /** Goes on with Canvas 2D after the drawing context was lost. */
    loseContext: () => useRenderer(false),

    /** Canvas 2D takes over if there is no WebGL. */
    show(module: DrawingModule, textures: Bitmap[], webgl: boolean): void {
      wasm = module;
      bitmaps = textures;
      useRenderer(webgl);
      loop.request();
    },

    /** Gives its number. It is uploaded each time, since a canvas may have changed. */
    addTexture(bitmap: Bitmap): number {
      const texture = bitmaps.indexOf(bitmap) + 1 || bitmaps.push(bitmap);
      renderer?.setTexture(texture, bitmap);
      return texture;
    },

    replaceTexture(old: Bitmap, bitmap: Bitmap): void {
      const index = bitmaps.indexOf(old);
      renderer?.setTexture(index + 1, (bitmaps[index] = bitmap));
      wasm.repaint();
    },

    /** It draws at once, since a canvas that changes size is blank. */
    resize(next: Viewport): void {
      viewport = next;
      if (renderer) fit(renderer.canvas);
      drawFrame(platform.now());
    },

    close(): void {
      loop.stop();
      renderer?.close(!platform.alwaysWebgl);
      renderer = undefined;
    },
  };
}
