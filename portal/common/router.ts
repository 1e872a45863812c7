import { useEffect } from 'preact/hooks';

import { productName } from './language';
import { Store } from './store';

const here = (): URL => new URL(location.href);

export const address = new Store(here());

export const pathAndQuery = (url: URL): string => url.pathname + url.search;

export function navigate(to: string, { replace = false, state = null as unknown } = {}): void {
  const same = to === pathAndQuery(address.value);
  history[replace || same ? 'replaceState' : 'pushState'](state, '', to);
  address.set(here());
}

/** Hands every plain click on a link to an address that `owns` accepts to `follow`. */
export function interceptLinks(owns: RegExp, follow: (url: URL) => void): void {
  addEventListener('popstate', () => address.set(here()));
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (!link || link.target || link.hash || link.origin !== location.origin) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (!owns.test(link.pathname)) return;
    event.preventDefault();
    follow(new URL(link.href));
  });
}

/** Goes to another page, or to another view of this one, which keeps its place on the screen. */
export function visit(url: URL): void {
  const from = address.value.pathname;
  navigate(pathAndQuery(url));
  if (url.pathname === from) return;
  scrollTo(0, 0);
  document.querySelector('main')?.focus({ preventScroll: true });
}

export type Query = Record<string, string | number | boolean | null | undefined>;

/** Leaves out the parameters that are empty. */
export function withQuery(path: string, query: Query): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) parameters.set(name, `${value}`);
  return `${parameters}` ? `${path}?${parameters}` : path;
}

export const queryOf = (url: URL): Record<string, string | undefined> =>
  Object.fromEntries(url.searchParams);

/** The same address with some parameters changed. */
export const amend = (url: URL, changes: Query): string =>
  withQuery(url.pathname, { ...queryOf(url), ...changes });

export const segments = (url: URL): string[] => url.pathname.split('/').filter(Boolean);

export function useTitle(title?: string): void {
  const full = title ? `${title} · ${productName()}` : productName();
  useEffect(() => void (document.title = full), [full]);
}
