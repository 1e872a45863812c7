import { withProgress, withRetries } from './assets';
import { createCanvasRenderer } from './canvas_renderer';
import type { Frame } from './draw_list';
import { createFrameLoop } from './frame_loop';
import { createConsultant } from './hints';
import { createLettering } from './lettering';
import { Phase, Verb, type GameModule, type Insets, type ShellLaunch } from './module';
import { emptyReply, type ApiReply, type Bitmap, type Platform } from './platform';
import type { Renderer } from './renderer';
import { createSounds } from './sounds';
import { decode, encode } from './utf8';
import { createWebglRenderer } from './webgl_renderer';

export interface Viewport {
  /** In CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  insets: Insets;
}

export type Game = Awaited<ReturnType<typeof openGame>>;

const methods = ['GET', 'POST', 'PUT'] as const;

/** Loads a game and joins it to a platform. It passes bytes, pixels and events, and no more. */
export async function openGame(
  platform: Platform,
  launch: ShellLaunch,
  viewport: Viewport,
  onProgress: (share: number) => void,
) {
  const folder = launch.games ? 'lobby/' : `games/${launch.game}/`;
  const pictures = launch.games ? [] : [`${folder}art.png`, `${folder}cover.png`];
  const sounds = createSounds(platform.createAudio);
  const lettering = createLettering(platform.createCanvas());
  const frame = { ints: new Int32Array() } as Frame;
  const loop = createFrameLoop(platform, drawFrame);
  const consult = createConsultant(
    () => withRetries(() => platform.instantiate(`${folder}hint.wasm`, {})),
    () => closed,
  );
  let renderer: Renderer;
  let lastFrameMs = 0;
  let closed = false;

  const bytes = (at: number, size?: number) => new Uint8Array(wasm.memory.buffer, at, size);
  const text = (at: number, size: number) => decode(bytes(at, size));
  const give = (data: Uint8Array) => bytes(wasm.inbox(data.length), data.length).set(data);

  // The other side of engine/host/host.h.
  const host: Record<string, (...numbers: number[]) => unknown> = {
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
      renderer.draw(frame);
    },
    measure_text: (at, size, pixels, bold) => lettering.measure(text(at, size), pixels, bold),
    draw_text: (at, size, pixels, bold, rgb, stroke, x, y, width, height) =>
      renderer.putText(
        lettering.draw(text(at, size), pixels, bold, rgb, stroke, width, height),
        x,
        y,
      ),
    add_sound: (at, count, rate) =>
      sounds.add(new Float32Array(wasm.memory.buffer, at, count), rate),
    play_sound: sounds.play,
    loop_sound: sounds.loop,
    vibrate: platform.vibrate,
    load(key, keySize, at, capacity) {
      const value = encode(platform.load(text(key, keySize)));
      if (value.length <= capacity) bytes(at).set(value);
      return value.length;
    },
    store: (key, keySize, at, size) => platform.store(text(key, keySize), text(at, size)),
    call: (id, verb, target, targetSize, body, bodySize) =>
      void perform(verb, text(target, targetSize), bytes(body, bodySize).slice())
        .catch(() => emptyReply(0))
        .then((reply) =>
          enter(() => {
            give(reply.body);
            wasm.reply(platform.now(), id, reply.status);
          }),
        ),
    notify(at, size) {
      const notice = JSON.parse(text(at, size));
      // Later, since the page may answer by closing the game.
      void Promise.resolve().then(() => platform.notify(notice));
    },
  };

  async function perform(verb: Verb, target: string, body: Uint8Array): Promise<ApiReply> {
    if (verb < methods.length) return platform.api(methods[verb as number], target, body);
    if (verb === Verb.app) return platform.serve(target, decode(body));
    if (verb === Verb.hint) return { status: 200, body: await consult(body) };
    const path = /^\w+:/.test(target) ? target : `${folder}files/${target}`;
    let answer: object;
    if (verb === Verb.sound) {
      answer = { slot: await sounds.addFile(await withRetries(() => platform.loadBytes(path))) };
    } else {
      const image = await loadImage(path);
      const texture = bitmaps.indexOf(image) + 1 || bitmaps.push(image);
      // Each time, since a canvas may have changed.
      if (!closed) renderer.setTexture(texture, image);
      answer = { texture, width: image.width, height: image.height };
    }
    return { status: 200, body: encode(JSON.stringify(answer)) };
  }

  function fail(error: unknown): void {
    close();
    platform.crashed(error);
  }

  /** Every event enters the module here, so that a trap ends this game alone. */
  function enter<T>(call: () => T): T | undefined {
    if (closed) return;
    try {
      loop.request();
      return call();
    } catch (error) {
      fail(error);
    }
  }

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
    // Texture 0 is the text's.
    bitmaps.forEach((bitmap, index) => renderer.setTexture(index + 1, bitmap));
    wasm.attach_renderer(renderer.repaintsParts);
    resize(viewport);
  }

  function resize(next: Viewport): void {
    const { width, height, pixelRatio, insets } = (viewport = next);
    const { canvas } = renderer;
    // Past three pixels a point, nobody sees more, and phones pay for it.
    canvas.width = Math.round(width * Math.min(pixelRatio, 3));
    canvas.height = Math.round(height * Math.min(pixelRatio, 3));
    wasm.resize(width, height, canvas.width, canvas.height, ...insets);
  }

  function close(): void {
    if (closed) return;
    closed = true;
    loop.stop();
    sounds.close();
    renderer.close(!platform.alwaysWebgl);
  }

  const loadImage = (path: string) => withRetries(() => platform.loadImage(path));
  const [instance, ...images] = await withProgress(
    [
      withRetries(() => platform.instantiate(`${folder}game.wasm`, { host })),
      ...['ui.png', ...pictures].map(loadImage),
    ] as const,
    onProgress,
  );
  const bitmaps: Bitmap[] = images;
  const wasm = instance.exports as unknown as GameModule;
  wasm._initialize();
  useRenderer(platform.alwaysWebgl ?? wasm.prefers_webgl() === 1);
  give(encode(JSON.stringify(launch)));
  wasm.start(platform.now());
  loop.request();

  return {
    close,
    /** It draws at once, since a canvas that changes size is blank. */
    resize: (next: Viewport) =>
      enter(() => {
        resize(next);
        drawFrame(platform.now());
      }),
    /** Goes on with Canvas 2D after the drawing context was lost. */
    loseContext: () => enter(() => useRenderer(false)),
    /** In CSS pixels from the game's corner. */
    pointer: (
      phase: Phase,
      id: number,
      touch: boolean,
      buttons: number,
      x: number,
      y: number,
      wheel = 0,
    ) =>
      enter(() => {
        if (phase === Phase.down || phase === Phase.up) sounds.unlock();
        wasm.pointer(platform.now(), phase, id, touch, buttons, x, y, wheel);
      }),
    /** Gives whether the game used the key. */
    key: (code: string, down: boolean, repeat: boolean) =>
      enter(() => {
        if (down) sounds.unlock();
        give(encode(code));
        return wasm.key(platform.now(), down, repeat) === 1;
      }),
    /** After the system has taken the sound away. */
    reopenAudio: sounds.reopen,
    /** Losing the focus pauses and saves. */
    setFocus: (focused: boolean) => enter(() => wasm.focus(platform.now(), focused)),
    watch: (replay: Uint8Array) =>
      enter(() => {
        give(replay);
        wasm.watch();
      }),
    /** What is on the screen, for tests and benchmarks. It asks for no frame. */
    inspect() {
      const json = bytes(wasm.describe());
      return JSON.parse(decode(json.subarray(0, json.indexOf(0)))) as unknown;
    },
    usage: () => ({
      allocations: wasm.allocations(),
      memory: wasm.memory.buffer.byteLength,
      webgl: !renderer.repaintsParts,
    }),
  };
}
