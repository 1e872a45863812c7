// The replay viewer gives every game a scene that can be repeated.

/** Shows the last `shownFrames` of a real-time round, and any other from its start. */
export async function startWatching(page, round, shownFrames) {
  if ((await page.look()).has('watching')) await page.press('close');
  await page.watch(round.replay);
  const skips = Math.ceil((round.ticks - shownFrames) / 300);
  for (let skip = 0; skip < skips; skip++) await page.page.keyboard.press('ArrowRight');
  await page.step(500);
}

/**
 * Runs frames, one a task, until the round is over. Gives each one's time and allocations. A rest
 * after each lets the browser's other processes catch up, as they do between a display's frames.
 */
export function runFrames(page, limit, restMs = 0) {
  return page.page.evaluate(
    async ([count, rest]) => {
      const { game } = document.querySelector('[data-game]');
      const frames = [];
      while (frames.length < count && window.manualClock.wantsFrame()) {
        const { allocations } = game.usage();
        const ms = window.manualClock.frame(1000 / 60);
        frames.push({ ms, allocations: game.usage().allocations - allocations });
        await scheduler.postTask(() => undefined, { delay: rest });
      }
      return frames;
    },
    [limit, restMs],
  );
}
