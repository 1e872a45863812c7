import type { Platform } from './platform';

/**
 * Calls `frame` when it is wanted, and never otherwise. `frame` gives the milliseconds until the
 * next is needed, or -1 for not until something happens.
 */
export function createFrameLoop(
  platform: Pick<Platform, 'requestFrame'>,
  frame: (now: number) => number,
) {
  let requested = false;
  let stopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function run(now: number): void {
    requested = false;
    if (stopped) return;
    const wait = frame(now);
    if (wait === 0) request();
    // Early by most of a display frame, since the request itself waits for the next one.
    else if (wait > 0) timer = setTimeout(request, wait - 14);
  }

  function request(): void {
    if (requested || stopped) return;
    requested = true;
    if (timer !== undefined) clearTimeout(timer);
    timer = undefined;
    platform.requestFrame(run);
  }

  return {
    request,
    stop(): void {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
