// What a player downloads, with Brotli. A kB is 1,000 bytes.

import { downloadSizes, games } from '../e2e/support/site.js';
import { atMost } from './rows.js';

export function run() {
  return games.flatMap(({ id }) => {
    const { code, codeBudget, firstLoad, firstLoadBudget } = downloadSizes(id);
    return [
      atMost(`${id}: module and host script`, code / 1000, 'kB', codeBudget / 1000),
      atMost(`${id}: whole first load`, firstLoad / 1000, 'kB', firstLoadBudget / 1000),
    ];
  });
}
