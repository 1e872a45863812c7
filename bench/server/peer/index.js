// The Node peer with the same players as ours, and their requests in its own words.

import { spawn } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { scratchFolder, tiedToThisProcess, waitForOutput } from '../../../e2e/support/processes.js';
import { installPeers } from '../../peers.js';
import { botRounds, sender } from '../crowd.js';
import { request } from '../load.js';
import { progress, scores, upTo } from '../seed.js';

/** @typedef {import('../crowd.js').Crowd} Crowd */

const boards = { spread: 1, tied: 2 };

/** @param {string} file @param {number} size */
async function seed(file, size) {
  progress(`seeding the peer with ${size.toLocaleString('en')} players`);
  const db = (await import('./database.js')).openDatabase(file);
  for (const [spread, board] of Object.entries(boards)) {
    db.exec(`${upTo(size)} INSERT INTO bests SELECT ${board}, i, ${scores[spread]}, i FROM n`);
  }
  db.close();
}

/** @param {number} size @returns {Promise<Crowd>} */
export async function startPeer(size) {
  // SQLite is compiled against this Node's headers, so that nothing comes from outside the registry.
  installPeers(new URL('../index.js', import.meta.url), {
    npm_config_build_from_source: 'true',
    npm_config_nodedir: path.resolve(process.execPath, '../..'),
  });
  const file = path.join(scratchFolder(), 'peer.db');
  await seed(file, size);
  const script = fileURLToPath(new URL('server.js', import.meta.url));
  const child = spawn(...tiedToThisProcess(process.execPath, [script, file], 'KILL'));
  const output = await waitForOutput(child, 'stdout', /http:\S+\n/);

  let sent = 0;
  function submission() {
    const { score, replay } = botRounds()[++sent % botRounds().length];
    const run = { player: sender(sent, size), score, replay: replay.toString('base64') };
    const body = Buffer.from(JSON.stringify(run));
    return request(`POST /boards/${boards.spread}/scores`, 'Content-Type: application/json', body);
  }
  return {
    url: output().match(/http:\S+/)[0],
    pids: [child.pid],
    top: () => request(`GET /boards/${boards.spread}/top`),
    rank: (spread, n) => request(`GET /boards/${boards[spread]}/rank/${sender(n, size)}`),
    submissions: (count) => Array.from({ length: count }, submission),
    stop: async () => child.kill(),
  };
}
