import { withProgress, withRetries } from './assets';
import { createDisplay, type Viewport } from './display';
import { createConsultant } from './hints';
import { Phase, Verb, type GameModule, type ShellLaunch } from './module';
import { emptyReply, type ApiReply, type Platform } from './platform';
import { createSounds } from './sounds';
import { decode, encode } from './utf8';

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
  const pictures = launch.games ? [] : [`${folder}art.png`];
  const sounds = createSounds(platform.createAudio);
  const display = createDisplay(platform, viewport, fail);
  const consult = createConsultant(
    () => withRetries(() => platform.instantiate(`${folder}hint.wasm`, {})),
    () => closed,
  );
  let closed = false;

  const bytes = (at: number, size?: number) => new Uint8Array(wasm.memory.buffer, at, size);
  const text = (at: number, size: number) => decode(bytes(at, size));
  const give = (data: Uint8Array) => bytes(wasm.inbox(data.length), data.length).set(data);

  // The other side of engine/host/host.h.
  const host: Record<string, (...numbers: number[]) => unknown> = {
    ...display.imports,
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
      answer = { texture: display.addTexture(image), width: image.width, height: image.height };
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
      display.requestFrame();
      return call();
    } catch (error) {
      fail(error);
    }
  }

  function close(): void {
    if (closed) return;
    closed = true;
    sounds.close();
    display.close();
  }

  const loadImage = (path: string) => withRetries(() => platform.loadImage(path));
  const [instance, ...images] = await withProgress(
    [
      withRetries(() => platform.instantiate(`${folder}game.wasm`, { host })),
      ...['ui.png', ...pictures].map(loadImage),
    ] as const,
    onProgress,
  );
  const wasm = instance.exports as unknown as GameModule;
  wasm._initialize();
  const blank = Object.assign(platform.createCanvas(), { width: 1, height: 1 });
  display.show(wasm, [...images, blank], platform.alwaysWebgl ?? wasm.prefers_webgl() === 1);
  give(encode(JSON.stringify(launch)));
  wasm.start(platform.now());
  // The cover is a third of the download and only decorates the title, so the game does not wait.
  if (!launch.games) {
    loadImage(`${folder}cover.png`).then(
      (cover) => enter(() => display.replaceTexture(blank, cover)),
      () => undefined,
    );
  }

  return {
    close,
    resize: (next: Viewport) => enter(() => display.resize(next)),
    loseContext: () => enter(display.loseContext),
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
      webgl: display.usesWebgl(),
    }),
  };
}
