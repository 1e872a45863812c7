/**
 * Runs in a worker, which has no DOM. It keeps what it needs to stand in for `wx`, takes every other
 * global away, and then runs the game's script. Messages name a function of `controls` to call.
 */
export function bareRealm(files, runGame) {
  const { OffscreenCanvas, createImageBitmap, Blob, WebAssembly, performance, postMessage } = self;
  const storage = new Map();
  const listeners = {};
  let screen;

  const wx = {
    createCanvas() {
      const canvas = new OffscreenCanvas(300, 150);
      screen ??= canvas;
      return canvas;
    },
    createImage: () =>
      Object.defineProperty(new OffscreenCanvas(1, 1), 'src', {
        async set(path) {
          const bitmap = await createImageBitmap(new Blob([Uint8Array.from(files[path])]));
          Object.assign(this, { width: bitmap.width, height: bitmap.height });
          this.getContext('2d').drawImage(bitmap, 0, 0);
          this.onload();
        },
      }),
    getWindowInfo: () => ({ windowWidth: 375, windowHeight: 667, pixelRatio: 1 }),
    getPerformance: () => ({ now: () => performance.now() * 1000 }),
    getStorageSync: (key) => storage.get(key) ?? '',
    setStorageSync: (key, value) => void storage.set(key, value),
    onTouchStart: (listener) => (listeners.start = listener),
    onTouchEnd: (listener) => (listeners.end = listener),
  };

  const GameGlobal = {};
  const controls = {
    look: () => GameGlobal.game?.inspect(),
    globals: () => Object.getOwnPropertyNames(globalThis),
    pixel: ([x, y]) => [...screen.getContext('2d').getImageData(x, y, 1, 1).data],
    tap([clientX, clientY]) {
      const event = { changedTouches: [{ identifier: 0, clientX, clientY }] };
      listeners.start(event);
      listeners.end(event);
    },
  };
  self.addEventListener('message', ({ data: [name, argument] }) =>
    postMessage(controls[name](argument)),
  );

  const provided = {
    wx,
    GameGlobal,
    WXWebAssembly: {
      instantiate: (path, imports) =>
        WebAssembly.instantiate(Uint8Array.from(files[path]), imports),
    },
    requestAnimationFrame: requestAnimationFrame.bind(self),
    setTimeout: setTimeout.bind(self),
    clearTimeout: clearTimeout.bind(self),
  };
  const language =
    /^(globalThis|undefined|NaN|Infinity|Object|Array|String|Number|Boolean|Symbol|Math|JSON|Promise|(Weak)?Map|Set|\w*Error|ArrayBuffer|(Ui|I)nt\d+Array|Float32Array|(en|de)codeURIComponent|(un)?escape)$/;
  for (
    let holder = globalThis;
    holder !== Object.prototype;
    holder = Object.getPrototypeOf(holder)
  ) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (!language.test(name)) delete holder[name];
    }
  }
  Object.assign(globalThis, provided);
  runGame();
}
