import { get, me, refreshMe } from '../common/api';
import { assets } from '../common/assets';
import { allGames, catalogue } from '../common/catalogue';
import { reloads } from '../common/loading';
import { savedStore, Store } from '../common/store';
import type { Best, Catalogue } from '../common/types';

/** The last catalogue seen draws the lobby at once, and when there is no network. */
const savedCatalogue = savedStore<Catalogue | null>('catalogue', null);
savedCatalogue.watch((saved) => catalogue.set(saved));

export const lastPlayed = savedStore<string | null>('last-played', null);

export const bests = new Store<Best[]>([]);

/** Why the server could not be asked, the last time that it was. */
export const outage = new Store<unknown>(null);

async function refreshBests(): Promise<void> {
  bests.set(me.value ? (await get<{ bests: Best[] }>('/me/bests')).bests : []);
}

// Every refresh of the player, as after a round, brings their bests along.
me.watch(() => refreshBests().catch((failure) => outage.set(failure)));

/** Asks the server again for the games and the player. */
export async function refresh(): Promise<void> {
  try {
    await Promise.all([
      refreshMe(),
      get<Catalogue>('/games').then((got) => savedCatalogue.set(got)),
    ]);
    outage.set(null);
  } catch (failure) {
    outage.set(failure);
  }
}

reloads.watch(refresh);

/** After an upgrade, the server no longer has the files that this page would ask for. */
export async function reloadIfOutdated(): Promise<void> {
  await refresh();
  const outdated = allGames().some((game) => !game.cover.startsWith(assets));
  if (outdated && !outage.value) location.reload();
}
