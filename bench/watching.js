// The replay viewer gives every game a scene that can be repeated.

/** Shows the last `shownFrames` of a real-time round, and any other from its start. */
export async function startWatching(page, round, shownFrames) {
  if ((await page.look()).has('watching')) await page.press('close');
  await page.watch(round.replay);
  const skips = Math.ceil((round.ticks - shownFrames) / 300);
  for (let skip = 0; skip < skips; skip++) await page.page.keyboard.press('ArrowRight');
  await page.step(500);
}

/** Runs frames, one a task, until the round is over. Gives each one's time and allocations. */
export function runFrames(page, limit) {
  return page.page.evaluate(async (count) => {
    const { game } = document.querySelector('[data-game]');
    const { port1, port2 } = new MessageChannel();
    const frames = [];
    while (frames.length < count && window.manualClock.wantsFrame()) {
      const { allocations } = game.usage();
      const ms = window.manualClock.frame(1000 / 60);
      frames.push({ ms, allocations: game.usage().allocations - allocations });
      await new Promise((resolve) => port2.postMessage(void (port1.onmessage = resolve)));
    }
    return frames;
  }, limit);
}
