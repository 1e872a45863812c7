// These run in a page before its scripts.

/** There is no GPU to time, so draws and clears are counted and dropped. Uploads stay real. */
export function dropDraws() {
  window.draws = 0;
  const count = () => void window.draws++;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    prototype.clear = () => undefined;
    for (const name of Object.keys(prototype)) {
      if (/^draw(Arrays|Elements)/.test(name)) prototype[name] = count;
    }
  }
}

/** `pump` then runs frames back to back, one a task, on a clock of 60 a second. */
export function holdFrames() {
  let waiting = new Map();
  let lastId = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  const { port1, port2 } = new MessageChannel();
  window.pump = (frames) =>
    new Promise((resolve) => {
      port1.onmessage = () => {
        const due = waiting;
        waiting = new Map();
        now = (now || performance.now()) + 1000 / 60;
        for (const callback of due.values()) callback(now);
        if (--frames > 0) port2.postMessage(0);
        else resolve();
      };
      port2.postMessage(0);
    });
}
