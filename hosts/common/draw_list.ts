// The layout of engine/render/draw_list.h, in 32-bit words.

export const vertexWords = 4;
export const quadWords = 4 * vertexWords;
/** Within a vertex, after x and y: u and v as 16 bits each, and then the colour as RGBA bytes. */
export const uvWord = 2;
export const colourWord = 3;
/** The u and v of a quad of plain colour. */
export const plainUv = -1;
/** Memory for quads is held in blocks of this many. */
export const quadBlock = 256;

/** First quad, count, texture, and then the clip as a box. */
export const batchWords = 7;
/** Left, top, right, bottom. */
export const boxWords = 4;

export const textTexture = 0;
export const textAtlas = { width: 2048, height: 1024 };

/** One frame, as word offsets into the module's memory. The same object serves every frame. */
export interface Frame {
  ints: Int32Array;
  floats: Float32Array;
  quads: number;
  batches: number;
  batchCount: number;
  dirty: number;
  /** 0 for the whole canvas. */
  dirtyCount: number;
}
