// What the service worker uses of its scope. TypeScript's own library for workers cannot share a
// program with the one for pages.

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & { data: string[] };
  fetch: FetchEvent;
}

export interface WorkerScope {
  addEventListener<Name extends keyof Events>(name: Name, on: (event: Events[Name]) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
}
