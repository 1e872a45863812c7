// Keeps the lobby, and every game that has been opened, for when there is no network.
// The API is never cached: a result is either verified by the server or called practice.

import { sitePaths } from '../site/paths';
import type { FetchEvent, WorkerScope } from './scope';

declare const self: WorkerScope;

/** This build's files never change, so the folder's name also names their cache. */
const assets = '{{assets}}';
const lobby = '/';

async function keep(paths: string[]): Promise<void> {
  const cache = await caches.open(assets);
  await Promise.allSettled(paths.map(async (path) => (await cache.match(path)) ?? cache.add(path)));
}

/** Earlier builds' caches. Any others on this origin are not ours. */
async function earlierCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name !== assets && name.startsWith('/assets/'));
}

/** Fetches the lobby, and this build's version of all that earlier builds kept. */
async function install(): Promise<void> {
  const files = ['site.js', 'site.css', 'logo.svg'].map((name) => `${assets}portal/${name}`);
  await (await caches.open(assets)).addAll([lobby, ...files]);
  for (const name of await earlierCaches()) {
    const kept = await (await caches.open(name)).keys();
    await keep(kept.map((request) => new URL(request.url).pathname.replace(name, assets)));
  }
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function asset(event: FetchEvent, path: string): Promise<Response> {
  const cache = await caches.open(assets);
  const kept = await cache.match(path);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.status === 200) event.waitUntil(cache.put(path, response.clone()));
  return response;
}

/** A page comes from the server if it can, so that a new build is seen at once. */
async function page(request: Request, standIn: string): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  const reached = response.type !== 'error' && response.status < 500;
  return reached ? response : ((await caches.match(standIn, { cacheName: assets })) ?? response);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(keep(event.data)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;
  if (pathname.startsWith(assets)) event.respondWith(asset(event, pathname));
  else if (request.mode !== 'navigate') return;
  else if (sitePaths.test(pathname)) event.respondWith(page(request, lobby));
  else if (pathname.startsWith('/play/')) {
    event.respondWith(page(request, pathname));
    event.waitUntil(keep([pathname]));
  }
});
