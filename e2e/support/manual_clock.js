/**
 * Runs in the page before its scripts. Frames come only when `manualClock.step` says so, so a test
 * plays the same on a slow machine as on a quick one.
 */
export function installManualClock() {
  const realNow = performance.now.bind(performance);
  let now = 0;
  let due = 0;
  let waiting = [];
  let skipDraws = false;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  // Software WebGL is slow, and only the last frame of a step can be seen.
  const { drawElements } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawElements = function (mode, count, type, offset) {
    if (!skipDraws) drawElements.call(this, mode, count, type, offset);
  };

  window.manualClock = {
    frames: 0,
    wantsFrame: () => waiting.length > 0,

    /** One frame, this long after the last. Gives the real time that it took. */
    frame(milliseconds, draw = false) {
      const callbacks = waiting;
      waiting = [];
      now += milliseconds;
      skipDraws = !draw;
      this.frames += callbacks.length;
      const began = realNow();
      for (let index = 0; index < callbacks.length; index++) callbacks[index](now);
      return realNow() - began;
    },

    async step(milliseconds, { frameMs = 1000 / 60, draw = false, hurry = false }) {
      const began = realNow();
      const frames = Math.max(1, Math.round(milliseconds / frameMs));
      for (let left = frames; left > 0; left--)
        this.frame(milliseconds / frames, draw && left === 1);
      // The server refuses a round that was quicker than real time.
      due = Math.max(due, began - 200) + milliseconds;
      if (hurry) due = began;
      else await new Promise((resolve) => setTimeout(resolve, due - realNow()));
    },
  };
}
