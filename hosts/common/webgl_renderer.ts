import { batchWords, quadBlock, quadWords, textAtlas, textTexture } from './draw_list';
import type { Renderer } from './renderer';

const vertexShader = `
attribute vec2 p, t; attribute vec4 c; uniform vec2 s; varying vec3 u; varying vec4 k;
void main() { gl_Position = vec4(p * s + vec2(-1, 1), 0, 1); u = vec3(t, step(1.99999, t.x + t.y)); k = c; }`;

// u.z is 1 in a quad of plain colour. Textures are premultiplied; vertex colours are not.
const fragmentShader = `
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D i; varying vec3 u; varying vec4 k;
void main() { gl_FragColor = max(texture2D(i, u.xy), u.z) * vec4(k.rgb * k.a, k.a); }`;

/** As many as 16-bit indices reach. */
const quadsPerDraw = 16384;
const quadBytes = 4 * quadWords;

function useProgram(gl: WebGLRenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, vertexShader],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ] as const) {
    const shader = gl.createShader(kind) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader); // It lasts as long as the program.
  }
  ['p', 't', 'c'].forEach((name, index) => {
    gl.bindAttribLocation(program, index, name);
    gl.enableVertexAttribArray(index);
  });
  gl.linkProgram(program);
  gl.useProgram(program);
  return program;
}

/** Plain WebGL 1 with no extension: one upload a frame, and one draw call a batch. */
export function createWebglRenderer(canvas: HTMLCanvasElement): Renderer | null {
  const gl = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (!gl) return null;
  const program = useProgram(gl);
  const toClipSpace = gl.getUniformLocation(program, 's');
  const buffers = [gl.createBuffer(), gl.createBuffer()];

  const corners = [0, 1, 2, 2, 1, 3];
  const indices = new Uint16Array(6 * quadsPerDraw);
  for (let i = 0; i < indices.length; i++) indices[i] = 4 * Math.floor(i / 6) + corners[i % 6];
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers[0]);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffers[1]);
  gl.enable(gl.BLEND);
  gl.enable(gl.SCISSOR_TEST);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  const textures: WebGLTexture[] = [];
  const bindTexture = (index: number) => {
    gl.bindTexture(gl.TEXTURE_2D, (textures[index] ??= gl.createTexture()));
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  };
  bindTexture(textTexture);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.texImage2D(
    gl.TEXTURE_2D,
    0,
    gl.RGBA,
    textAtlas.width,
    textAtlas.height,
    0,
    gl.RGBA,
    gl.UNSIGNED_BYTE,
    null,
  );
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);

  let firstInReach = -1;
  const reach = (first: number) => {
    if (first === firstInReach) return;
    firstInReach = first;
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 16, first * quadBytes);
    gl.vertexAttribPointer(1, 2, gl.UNSIGNED_SHORT, true, 16, first * quadBytes + 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, 16, first * quadBytes + 12);
  };

  // WebGL 1 uploads whole views only. One is kept for each size, so that a frame makes none.
  const views: Int32Array[] = [];

  return {
    canvas,
    repaintsParts: false,

    setTexture(index, bitmap) {
      bindTexture(index);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
    },

    putText(cell, x, y) {
      gl.bindTexture(gl.TEXTURE_2D, textures[textTexture]);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, cell);
    },

    draw({ ints, quads, batches, batchCount }) {
      const { width, height } = canvas;
      const end = batches + batchCount * batchWords;
      const blocks = Math.ceil((ints[end - batchWords] + ints[end - batchWords + 1]) / quadBlock);
      if (views[blocks]?.buffer !== ints.buffer || views[blocks].byteOffset !== 4 * quads) {
        views[blocks] = ints.subarray(quads, quads + blocks * quadBlock * quadWords);
      }
      gl.bufferData(gl.ARRAY_BUFFER, views[blocks], gl.STREAM_DRAW);
      gl.viewport(0, 0, width, height);
      gl.uniform2f(toClipSpace, 2 / width, -2 / height);

      for (let batch = batches; batch < end; batch += batchWords) {
        const clipWidth = ints[batch + 5] - ints[batch + 3];
        const clipHeight = ints[batch + 6] - ints[batch + 4];
        if (clipWidth <= 0 || clipHeight <= 0) continue;
        gl.scissor(ints[batch + 3], height - ints[batch + 6], clipWidth, clipHeight);
        gl.bindTexture(gl.TEXTURE_2D, textures[ints[batch + 2]]);
        for (let first = ints[batch], left = ints[batch + 1]; left > 0;) {
          const skipped = first % quadsPerDraw;
          const count = Math.min(left, quadsPerDraw - skipped);
          reach(first - skipped);
          gl.drawElements(gl.TRIANGLES, 6 * count, gl.UNSIGNED_SHORT, 12 * skipped);
          first += count;
          left -= count;
        }
      }
    },

    close(withContext) {
      for (const texture of textures) gl.deleteTexture(texture);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
      gl.deleteProgram(program);
      if (withContext) gl.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
