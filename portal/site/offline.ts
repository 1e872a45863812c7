import { assets } from '../common/assets';

/** Starts the service worker, which browsers offer on HTTPS and localhost only. */
export async function keepForOffline(): Promise<void> {
  if (!isSecureContext) return;
  await navigator.serviceWorker.register('/sw.js');
  const { active } = await navigator.serviceWorker.ready;
  // On a first visit, files arrive before the worker is there to see them pass.
  new PerformanceObserver((list) => {
    const urls = list.getEntries().map((entry) => new URL(entry.name).pathname);
    active?.postMessage(urls.filter((path) => path.startsWith(assets)));
  }).observe({ type: 'resource', buffered: true });
}
