import { Store } from './store';
import type { Player } from './types';

export const apiRoot = '/api/v1';

/** A refusal by the server, or `offline` when there was no answer. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    detail = code,
  ) {
    super(detail);
  }
}

/** Who is signed in: null for nobody, and undefined until the server has said. */
export const me = new Store<Player | null | undefined>(undefined);

export const hasAccount = (player?: Player | null): boolean => !!player && player.role !== 'guest';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export async function call<T = unknown>(method: Method, path: string, body?: object): Promise<T> {
  const response = await fetch(apiRoot + path, {
    method,
    headers: body && { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => Promise.reject(new Problem('offline')));
  if (response.status === 204) return undefined as T;
  // What is not JSON comes from a proxy whose server is away.
  const reply = await response.json().catch(() => Promise.reject(new Problem('unavailable')));
  if (response.ok) return reply;
  if (reply.code === 'unauthenticated') me.set(null);
  throw new Problem(reply.code, reply.detail);
}

export const get = <T>(path: string): Promise<T> => call<T>('GET', path);

export async function refreshMe(): Promise<void> {
  me.set((await get<{ player: Player | null }>('/me')).player);
}

/** Makes a request that starts or ends a session, or changes its player. */
export async function changeSession(method: Method, path: string, body?: object): Promise<void> {
  await call(method, path, body);
  await refreshMe();
}
