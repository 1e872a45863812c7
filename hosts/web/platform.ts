import { createCache } from '../common/assets';
import { emptyReply, type ApiReply, type Platform } from '../common/platform';
import type { MountOptions } from './launch';

const storagePrefix = 'arcade.';

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

// Windows of one page share these, so that opening a game again decodes and compiles nothing.
const cachedImage = createCache(
  32 << 20,
  async (src) => {
    // WebGL takes another origin's picture only if it came by CORS, which a preload did not.
    const crossOrigin = src.startsWith('http') ? 'anonymous' : null;
    const image = Object.assign(new Image(), { crossOrigin, src });
    await image.decode();
    return image;
  },
  (image) => 4 * image.width * image.height,
);
const cachedModule = createCache(
  8 << 20,
  async (url) => {
    const code = await (await download(url)).arrayBuffer();
    return { module: await WebAssembly.compile(code), size: code.byteLength };
  },
  ({ size }) => size,
);

async function callApi(url: string, method: string, body?: Uint8Array | string): Promise<ApiReply> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), 20_000);
  try {
    const response = await fetch(url, {
      method,
      signal: timeout.signal,
      ...(method !== 'GET' && {
        body: body as BodyInit,
        headers: { 'Content-Type': `application/${method === 'PUT' ? 'octet-stream' : 'json'}` },
      }),
    });
    return { status: response.status, body: new Uint8Array(await response.arrayBuffer()) };
  } catch {
    return emptyReply(0);
  } finally {
    clearTimeout(timer);
  }
}

/** The parts of a browser's platform that need no element. */
export function browserServices(options: MountOptions): Omit<Platform, 'screen' | 'crashed'> {
  const url = (path: string) =>
    options.files?.[path] ?? (/^\w+:/.test(path) ? path : options.assets + path);

  return {
    createCanvas: () => document.createElement('canvas'),
    createAudio: () => new AudioContext(),
    instantiate: async (path, imports) =>
      WebAssembly.instantiate((await cachedModule(url(path))).module, imports),
    loadImage: (path) => cachedImage(url(path)),
    loadBytes: async (path) => (await download(url(path))).arrayBuffer(),

    async api(method, path, body) {
      if (!options.api) return emptyReply(0);
      const reply = await callApi(options.api + path, method, body);
      if (reply.status !== 401 || path !== '/runs') return reply;
      // A newcomer becomes a guest with their first ranked round. The answer sets the cookie.
      const ticket = await callApi(`${options.api}/guests`, method, body);
      options.onSignIn?.();
      return ticket;
    },

    // On the web a revive or a hint is simply given.
    serve: async () => emptyReply(200),

    // Storage throws where it is blocked or full.
    load(key) {
      try {
        return localStorage.getItem(storagePrefix + key) ?? '';
      } catch {
        return '';
      }
    },
    store(key, text) {
      try {
        if (text) localStorage.setItem(storagePrefix + key, text);
        else localStorage.removeItem(storagePrefix + key);
        return true;
      } catch {
        return false;
      }
    },

    now: () => performance.now(),
    requestFrame: (callback) => void requestAnimationFrame(callback),
    vibrate: (milliseconds) => void navigator.vibrate?.(milliseconds),

    notify(notice) {
      if (notice.type === 'result') options.onResult?.(notice);
      else if (notice.type === 'share') options.onShare?.(notice);
      else if (notice.type === 'exit') options.onExit?.();
      else if (notice.type === 'log') console.log(notice.line);
    },
  };
}
