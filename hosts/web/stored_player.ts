// A run of an earlier revision plays in the player that the server kept of it. That is old script,
// so it runs in a sandbox with no network, and is handed the replay by message.

import type { Game } from '../common/game';
import { fill, styled } from './curtain';
import type { MountedGame, MountOptions } from './launch';

const ready = 'pocket-arcade:ready';

/** The outer side. */
export function mountStoredPlayer(parent: HTMLElement, options: MountOptions): MountedGame {
  const frame = styled('iframe', fill);
  frame.sandbox.add('allow-scripts');
  frame.title = options.game;
  frame.src = options.storedPlayer ?? '';
  const listening = new AbortController();
  const handOver = async ({ source, data }: MessageEvent) => {
    if (source !== frame.contentWindow || data !== ready) return;
    const replay = await (await fetch(`${options.api}/runs/${options.watch}/replay`)).arrayBuffer();
    // A sandbox has no origin that could be named here.
    frame.contentWindow?.postMessage(replay, '*');
  };
  window.addEventListener('message', handOver, listening);
  parent.append(frame);
  return {
    focus: () => frame.focus(),
    blur: () => frame.blur(),
    close() {
      listening.abort();
      frame.remove();
    },
  };
}

/** The inner side. */
export function awaitReplay(game: Game): void {
  window.addEventListener('message', ({ source, data }) => {
    if (source === window.parent && data instanceof ArrayBuffer) game.watch(new Uint8Array(data));
  });
  window.parent.postMessage(ready, '*');
}
