/**
 * Runs in the page, and stands in for a phone's WeChat: real canvases, real touches and real
 * requests behind `wx`, with each of its documented restrictions. A test steers it and reads what
 * happened through `window.phone`.
 */
export async function startRuntime(createRealm, createOpenData, options) {
  const { files, domain, storage, query, shareTicket } = options;
  const game = await (await fetch('/__package/game.json')).json();
  const listeners = {};
  const on = (event) => (listener) => void (listeners[event] ??= []).push(listener);
  const phone = (window.phone = {
    ...options,
    calls: [],
    heard: [],
    hidden: false,
    emit: (event, detail = {}) => listeners[event]?.forEach((listener) => listener(detail)),
  });
  const note = (name) => (argument) =>
    void phone.calls.push([name, JSON.parse(JSON.stringify(argument ?? null))]);

  /** Callbacks are never called at once, and `complete` comes last. */
  const later =
    (work) =>
    (option = {}) => {
      setTimeout(async () => {
        const [good, result] = await Promise.resolve(option)
          .then(work)
          .then(
            (value) => [true, value],
            (error) => [false, { errMsg: `fail ${error.message}` }],
          );
        (good ? option.success : option.fail)?.(result);
        option.complete?.(result);
      });
    };
  const demand = (holds, message) => {
    if (!holds) throw new Error(message);
  };

  const loadedRoots = new Set();
  const userFiles = (phone.userFiles = new Map());
  function urlOf(path) {
    if (userFiles.has(path)) return URL.createObjectURL(userFiles.get(path));
    const { root } = game.subpackages.find((each) => path.startsWith(each.root)) ?? {};
    demand(files.includes(path) && !path.endsWith('.js'), `${path} cannot be read`);
    demand(!root || loadedRoots.has(root), `${path} is in a subpackage that is not loaded`);
    return `/__package/${path}`;
  }
  function reach(url) {
    demand(url.startsWith(`https://${domain}/`), `${url} is not in the domain list`);
    return url.slice(`https://${domain}`.length);
  }

  let screen;
  function createCanvas() {
    const canvas = document.createElement('canvas');
    const { getContext } = canvas;
    if (!screen) {
      (screen = document.querySelector('[data-game]').appendChild(canvas)).style.cssText =
        'width:100%;height:100%;display:block';
    }
    canvas.getContext = (kind, attributes) => {
      const context =
        kind === 'webgl2'
          ? null
          : getContext.call(canvas, kind, { ...attributes, preserveDrawingBuffer: true });
      if (kind === 'webgl' && context) context.getExtension = () => null;
      return context;
    };
    canvas.toTempFilePathSync = () => {
      demand(canvas !== screen, 'the screen cannot be read back');
      return canvas.toDataURL();
    };
    return Object.defineProperty(canvas, 'style', { value: undefined });
  }
  function createImage() {
    const image = new Image();
    return Object.defineProperty(image, 'src', {
      set(path) {
        try {
          image.setAttribute('src', path.startsWith('data:') ? path : urlOf(path));
        } catch (error) {
          setTimeout(() => image.onerror(error));
        }
      },
    });
  }

  let ad;
  function createRewardedVideoAd({ adUnitId }) {
    demand(adUnitId, 'an ad needs a unit');
    // Each of `phone.ads` is what the next `show` does: `finished`, `left`, `unloaded` or `no fill`.
    const noFill = () => (
      phone.emit('adError', { errCode: 1004 }),
      Promise.reject({ errCode: 1004 })
    );
    return (ad ??= {
      onClose: on('adClose'),
      onError: on('adError'),
      load: async () => (phone.ads[0] === 'no fill' ? (phone.ads.shift(), noFill()) : undefined),
      async show() {
        if (phone.ads[0] === 'no fill') return noFill();
        const outcome = phone.ads.shift();
        demand(outcome !== 'unloaded', 'the ad is not loaded');
        phone.hide();
        setTimeout(
          () => (phone.show(), phone.emit('adClose', { isEnded: outcome === 'finished' })),
        );
      },
    });
  }

  const audios = (phone.audios = []);
  const openData = createOpenData({ createRealm, phone, later, demand, createImage });
  const windowInfo = {
    windowWidth: innerWidth,
    windowHeight: innerHeight,
    pixelRatio: devicePixelRatio,
  };
  const wx = {
    ...{ createCanvas, createImage, createRewardedVideoAd },
    ...Object.fromEntries(
      [
        'TouchStart',
        'TouchMove',
        'TouchEnd',
        'TouchCancel',
        'Show',
        'Hide',
        'WindowResize',
        'AudioInterruptionEnd',
        'ShareAppMessage',
      ].map((event) => [`on${event}`, on(event)]),
    ),
    ...Object.fromEntries(
      [
        'shareAppMessage',
        'showShareMenu',
        'setEnableDebug',
        'setPreferredFramesPerSecond',
        'vibrateShort',
        'vibrateLong',
      ].map((name) => [name, note(name)]),
    ),
    getWindowInfo: () => ({ ...windowInfo, safeArea: options.safeArea }),
    getMenuButtonBoundingClientRect: () => ({ top: 51, bottom: 83 }),
    getAppBaseInfo: () => ({ language: options.language }),
    getLaunchOptionsSync: () => ({ query, shareTicket }),
    getPerformance: () => ({ now: () => performance.now() * 1000 }),
    getUpdateManager: () => ({
      onUpdateReady: on('UpdateReady'),
      applyUpdate: note('applyUpdate'),
    }),
    getOpenDataContext: () => openData.outside,
    createWebAudioContext: () => audios[audios.push(new AudioContext()) - 1],
    getStorageSync: (key) => storage[key] ?? '',
    removeStorageSync: (key) => void delete storage[key],
    setStorageSync(key, value) {
      demand(!phone.storageFull && value.length <= 1 << 20, 'storage is full');
      storage[key] = value;
    },
    showModal: later(
      (option) => (note('showModal')(option), { confirm: true, content: phone.typed }),
    ),
    requirePrivacyAuthorize: later(
      () => (note('privacy')(), demand(options.consent, 'privacy permission is not authorized')),
    ),
    login: later(async () => (note('login')(), { code: await window.loginCode() })),
    request: later(async ({ url, method, header, data, responseType }) => {
      const response = await fetch(reach(url), {
        method,
        headers: header,
        body: data,
        credentials: 'omit',
      });
      const body = await response.arrayBuffer();
      phone.heard.push(new TextDecoder().decode(body));
      return {
        statusCode: response.status,
        data: responseType === 'arraybuffer' ? body : phone.heard.at(-1),
      };
    }),
    downloadFile: later(async ({ url }) => {
      note('downloadFile')(url);
      const response = await fetch(reach(url));
      const tempFilePath = `wxfile://tmp_${phone.calls.length}`;
      userFiles.set(tempFilePath, await response.blob());
      return { statusCode: response.status, tempFilePath };
    }),
    getFileSystemManager: () => ({
      readFile: later(async ({ filePath }) => ({
        data: await (await fetch(urlOf(filePath))).arrayBuffer(),
      })),
      getFileInfo: later(({ filePath }) => ({ size: userFiles.get(filePath).size })),
      unlink: later(({ filePath }) =>
        demand(userFiles.delete(filePath), 'the package is read-only'),
      ),
      saveFile: later(({ tempFilePath }) => {
        const savedFilePath = tempFilePath.replace('tmp', 'store');
        userFiles.set(savedFilePath, userFiles.get(tempFilePath)).delete(tempFilePath);
        return { savedFilePath };
      }),
    }),
    loadSubpackage(option) {
      let report;
      later(async ({ name }) => {
        report?.({ progress: 40 });
        await new Promise((resolve) => setTimeout(resolve, 30));
        demand(phone.failingDownloads-- <= 0, 'the network is down');
        loadedRoots.add(game.subpackages.find((each) => each.name === name).root);
      })(option);
      return { onProgressUpdate: (listener) => (report = listener) };
    },
  };

  let instances = 0;
  const WXWebAssembly = {
    async instantiate(path, imports) {
      demand(
        typeof path === 'string' && /\.wasm(\.br)?$/.test(path),
        'a module must be a path of the package',
      );
      const { instance } = await WebAssembly.instantiate(
        await (await fetch(urlOf(path))).arrayBuffer(),
        imports,
      );
      (phone.memories ??= []).push(new WeakRef(instance.exports.memory));
      return instances++ % 2 ? instance : { instance };
    },
  };

  let heldFrames = [];
  const requestFrame = (callback) =>
    requestAnimationFrame(() => (phone.hidden ? heldFrames.push(callback) : callback()));
  phone.hide = () => {
    phone.hidden = true;
    for (const audio of audios) if (audio.state !== 'closed') audio.suspend();
    phone.emit('Hide');
  };
  phone.show = (how = { query }) => {
    phone.hidden = false;
    phone.emit('Show', how);
    heldFrames.forEach(requestFrame);
    heldFrames = [];
  };
  for (const event of ['Start', 'Move', 'End', 'Cancel']) {
    const plain = (list) =>
      [...list].map(({ identifier, clientX, clientY }) => ({ identifier, clientX, clientY }));
    addEventListener(`touch${event.toLowerCase()}`, ({ touches, changedTouches }) =>
      phone.emit(`Touch${event}`, {
        touches: plain(touches),
        changedTouches: plain(changedTouches),
      }),
    );
  }

  const script = async (path) => (await fetch(`/__package/${path}`)).text();
  openData.inside.run(await script(`${game.openDataContext}/index.js`));
  const main = createRealm(wx, options, { WXWebAssembly, requestAnimationFrame: requestFrame });
  Object.assign(phone, { main, inside: openData.inside });
  Object.defineProperty(document.querySelector('[data-game]'), 'game', {
    get: () => main.GameGlobal.arcade,
  });
  main.run(await script('game.js'));
}
