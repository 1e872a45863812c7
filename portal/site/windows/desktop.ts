// Which games are open, where, and how that follows the address.
//
// The address names a page, or the window in front of one. Windows share one entry of history
// above their page, so Back always leads from a game to the page that it was opened from.

import { address, navigate, pathAndQuery, queryOf, visit } from '../../common/router';
import { mediaStore, Store } from '../../common/store';
import { reloadIfOutdated } from '../state';
import { type Frame, place, type Size } from './frame';

export interface Subject {
  game: string;
  mode?: string;
  /** Set for a replay. */
  run?: string;
}

export interface GameWindow extends Subject {
  /** The path of its address. No two windows have the same. */
  id: string;
  address: string;
  /** Whose replay it is, once the server has said. */
  by?: string;
  frame: Frame;
  /** The highest is in front. */
  layer: number;
  minimised: boolean;
  maximised: boolean;
}

/** Where a game fills the screen, and there is one at a time. The same query is in site.css. */
export const compact = mediaStore('(max-width: 759px), (max-height: 519px)');

/** In the order that they were opened. */
export const windows = new Store<GameWindow[]>([]);

const dockHeight = 64;
const measureRoom = (): Size => ({
  width: document.documentElement.clientWidth,
  height: innerHeight - dockHeight,
});
export const room = new Store(measureRoom());

function subjectOf(url: URL): Subject | undefined {
  const match = /^\/games\/([^/]+)\/(?:play|watch\/([^/]+))$/.exec(url.pathname);
  return match ? { game: match[1], run: match[2], mode: queryOf(url).mode } : undefined;
}

/** The page from which the window in the address was opened, unless it came by a link. */
const pageBeneath = (): string | undefined => history.state?.page;

/** The page to draw: that of the address, or the one behind its window. */
export function currentPage(): URL {
  return subjectOf(address.value) ? new URL(pageBeneath() ?? '/', location.href) : address.value;
}

export const frontWindow = (): GameWindow | undefined =>
  windows.value.filter((open) => !open.minimised).sort((a, b) => b.layer - a.layer)[0];

export function change(id: string, changes: Partial<GameWindow>): void {
  windows.set(windows.value.map((open) => (open.id === id ? { ...open, ...changes } : open)));
}

let opener: HTMLElement | null = null;

/** Gives the keys back to the link that opened a game, unless they have gone somewhere else. */
export function refocusOpener(): void {
  if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
}

/** Opens the window at this address, or brings it to the front. */
export function show(to: string): void {
  const replace = !!subjectOf(address.value);
  if (!frontWindow()) opener = document.activeElement as HTMLElement | null;
  const page = replace ? pageBeneath() : pathAndQuery(address.value);
  const before = windows.value;
  navigate(to, { replace, state: { page } });
  if (!before.some((open) => open.id === address.value.pathname)) void reloadIfOutdated();
}

function minimiseAll(): void {
  windows.set(windows.value.map((open) => ({ ...open, minimised: true })));
}

/** Follows a link. Windows make way for a page, but not for another view of the one behind them. */
export function follow(url: URL): void {
  if (subjectOf(url)) return show(pathAndQuery(url));
  const page = currentPage();
  if (url.pathname !== page.pathname || url.search === page.search) minimiseAll();
  visit(url);
}

/** Takes the address off a window that is no longer to be seen. */
function leave(id: string): void {
  if (address.value.pathname !== id) return;
  const next = frontWindow();
  if (next) show(next.address);
  else if (pageBeneath()) history.back();
  else navigate('/', { replace: true });
}

export function minimise(id: string): void {
  change(id, { minimised: true });
  leave(id);
}

export function close(id: string): void {
  windows.set(windows.value.filter((open) => open.id !== id));
  leave(id);
}

function raise(url: URL, subject: Subject): void {
  const id = url.pathname;
  const layer = Math.max(0, ...windows.value.map((open) => open.layer)) + 1;
  const front = { layer, minimised: false };
  const known = windows.value.find((open) => open.id === id);
  const named = { ...subject, address: pathAndQuery(url) };
  // An address that names no mode leaves a round in progress alone.
  if (known) return change(id, subject.mode ? { ...front, ...named } : front);
  const inSight = windows.value.filter((open) => !open.minimised).map((open) => open.frame);
  const frame = place(inSight, room.value);
  windows.set([...windows.value, { ...named, ...front, id, frame, maximised: false }]);
}

export function startDesktop(): void {
  addEventListener('resize', () => room.set(measureRoom()));
  addEventListener('popstate', () => subjectOf(new URL(location.href)) ?? minimiseAll());
  address.watch((url) => {
    const subject = subjectOf(url);
    if (compact.value) windows.set(windows.value.filter((open) => open.id === url.pathname));
    if (subject) raise(url, subject);
  });
}
