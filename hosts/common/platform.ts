/** An image or a canvas. */
export type Bitmap = HTMLImageElement | HTMLCanvasElement;

export interface ApiReply {
  /** Of HTTP, or 0 if there was no answer. */
  status: number;
  body: Uint8Array;
}

/** What a game tells the page around it. */
export interface Notice {
  type: 'result' | 'share' | 'exit' | 'log';
  [field: string]: unknown;
}

/** All that differs between a browser and WeChat. */
export interface Platform {
  /** The canvas that is seen. It is asked for again if WebGL fails. */
  screen(): HTMLCanvasElement;
  createCanvas(): HTMLCanvasElement;
  /** Null where there is no sound. */
  createAudio(): AudioContext | null;
  /** Paths are relative to the folder that holds `ui.png`, or whole URLs. */
  instantiate(path: string, imports: WebAssembly.Imports): Promise<WebAssembly.Instance>;
  loadImage(path: string): Promise<Bitmap>;
  loadBytes(path: string): Promise<ArrayBuffer>;
  /** Never rejects. A POST's body is JSON. Signing in is the platform's business. */
  api(method: 'GET' | 'POST' | 'PUT', path: string, body: Uint8Array): Promise<ApiReply>;
  /** 200 once the player has earned a `revive` or a `hint`, 403 if they gave up, else 503. */
  reward(kind: string): Promise<number>;
  /** Empty text for a missing key. */
  load(key: string): string;
  /** Empty text removes the key. False if storage is full or blocked. */
  store(key: string, text: string): boolean;
  /** In milliseconds, on the clock of `requestAnimationFrame`. */
  now(): number;
  vibrate(milliseconds: number): void;
  notify(notice: Notice): void;
  /** The game has stopped for good. */
  crashed(error: unknown): void;
}
