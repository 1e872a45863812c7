import type { RoundResult } from '../common/platform';

export type { RoundResult };

/** Everything that a page tells a game when it opens it. */
export interface Launch {
  game: string;
  /** The folder that holds `ui.png` and `games/`, with a final slash. */
  assets: string;
  /** The root of the HTTP API, such as `/api/v1`. Without it every round is practice. */
  api?: string;
  mode?: string;
  /** A decimal string. A chosen seed makes the round practice. */
  seed?: string;
  settings?: Record<string, number>;
  /** Whose result to beat, on the seed and settings above. */
  challenge?: { name: string; score: number };
  /** A finished run to show in the replay viewer. */
  watch?: string;
  /** With `watch`, for a run of an earlier revision: the address of its stored player. */
  storedPlayer?: string;
  /** In a stored player: data URLs that stand in for the files under `assets`, by their paths. */
  files?: Record<string, string>;
  /** Overrides the player's own choice. */
  language?: 'en' | 'zh';
}

export interface MountOptions extends Launch {
  onResult?: (result: RoundResult) => void;
  /** Gives a verified result a Share button. */
  onShare?: (result: RoundResult) => void;
  /** Gives the title screen a way out. */
  onExit?: () => void;
  /** Told when the game has become a guest in order to rank a round. */
  onSignIn?: () => void;
}

/** A running game. It takes keys only while its element has the focus, and pauses without it. */
export interface MountedGame {
  focus(): void;
  blur(): void;
  /** Saves the round and frees everything. */
  close(): void;
}

/** `player.js` leaves this as `window.pocketArcade`. The game fills `element` and follows its size. */
export interface Player {
  mountGame(element: HTMLElement, options: MountOptions): MountedGame;
}
