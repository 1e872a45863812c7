import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { get, me } from './api';
import { art } from './assets';
import { t } from './language';
import { complain, explain } from './problems';
import { Store, useStore } from './store';

/** Counts the calls of `reloadViews`. */
export const reloads = new Store(0);

/** Fetches again whatever is on the screen, which stays there meanwhile. */
export const reloadViews = (): void => reloads.set(reloads.value + 1);

export interface Loaded<T> {
  value?: T;
  failure?: unknown;
}

/** What `load` gives for the key. It runs again when the player changes, and on `reloadViews`. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (failure) => wanted && setLoaded({ key, failure }),
    );
    return () => void (wanted = false);
  }, [key, useStore(reloads), useStore(me)?.id]);
  return loaded.key === key ? loaded : {};
}

export const useGet = <T,>(path: string): Loaded<T> => useLoaded(path, () => get<T>(path));

export function Empty({ children }: { children: ComponentChildren }) {
  return (
    <div class="empty">
      <img src={art('logo.svg')} alt="" />
      {children}
    </div>
  );
}

export function Waiting() {
  return (
    <div class="empty" aria-busy="true">
      <img src={art('logo.svg')} alt={t('Loading', '加载中')} />
    </div>
  );
}

export function Failed({ failure, retry = reloadViews }: { failure: unknown; retry?: () => void }) {
  return (
    <Empty>
      <p role="alert">{explain(failure)}</p>
      <button class="button" onClick={retry}>
        {t('Try again', '重试')}
      </button>
    </Empty>
  );
}

/** Draws the value once it is there, and until then the wait or the failure. */
export function when<T>({ value, failure }: Loaded<T>, draw: (value: T) => ComponentChildren) {
  if (failure) return <Failed failure={failure} />;
  return value === undefined ? <Waiting /> : draw(value);
}

interface Page<T> {
  items: T[];
  next: string | null;
}

async function getPage<T>(path: string, field: string, after: string | null): Promise<Page<T>> {
  const from = after ? `${path.includes('?') ? '&' : '?'}after=${encodeURIComponent(after)}` : '';
  const reply = await get<Record<string, unknown>>(path + from);
  return { items: reply[field] as T[], next: reply.next as string | null };
}

interface PagedProps<T> {
  path: string;
  /** The field of the reply that holds the list. */
  field: string;
  empty?: string;
  children: (items: T[]) => ComponentChildren;
}

function Pages<T>({ path, field, empty, children }: PagedProps<T>) {
  const [shown, setShown] = useState<Loaded<Page<T>>>({});

  /** Reads on from `page`, a page at least, until there are `count` items or no more. */
  async function extend(page: Page<T>, count: number): Promise<Page<T>> {
    const { items, next } = await getPage<T>(path, field, page.next);
    const longer = { items: [...page.items, ...items], next };
    return next && longer.items.length < count ? extend(longer, count) : longer;
  }

  // A reload keeps the list as long as it was, so that nobody loses their place.
  const loaded = useLoaded(path, () =>
    extend({ items: [], next: null }, shown.value?.items.length ?? 0),
  );
  useEffect(() => setShown(loaded), [loaded.value, loaded.failure]);

  return when(shown, (page) => (
    <>
      {page.items.length ? children(page.items) : empty && <Empty>{empty}</Empty>}
      {page.next && (
        <button
          class="button"
          onClick={() => extend(page, 0).then((value) => setShown({ value }), complain)}
        >
          {t('Show more', '查看更多')}
        </button>
      )}
    </>
  ));
}

/** A list that the API gives a page at a time. */
export function Paged<T>(props: PagedProps<T>) {
  return <Pages key={props.path} {...props} />;
}
