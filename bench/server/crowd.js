// Fills a server's database with players and their runs, and makes the requests that they send.

import { createHash } from 'node:crypto';

import { Client, password, playRound } from '../../e2e/support/api.js';

/** @typedef {Awaited<ReturnType<typeof import('../../e2e/support/server.js').startServer>>} Server */

const round = { game: 'popstar', mode: 'levels' };
const board = `/api/v1/boards/${round.game}/${round.mode}`;
const season = `(SELECT id FROM seasons WHERE game = '${round.game}' AND mode = '${round.mode}')`;
const seeds = 32;
const maxSignedIn = 20_000;

/** @param {number} count */
const upTo = (count) =>
  `WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;

/** @param {string} start @param {number} [player] @param {Buffer} body */
function request(start, player, body = Buffer.alloc(0)) {
  const session = player ? `Authorization: Bearer token-${player}\r\n` : '';
  const head = `${start} HTTP/1.1\r\nHost: arcade\r\n${session}Content-Length: ${body.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), body]);
}

export class Crowd {
  /** @param {Server} server @param {number} size */
  constructor(server, size) {
    this.server = server;
    this.size = size;
    this.issued = 0;
    this.signedIn = Math.min(size, maxSignedIn);
    this.stride = Math.floor(size / this.signedIn);
    this.replays = Array.from(
      { length: seeds },
      (_, n) => playRound({ ...round, seed: `${n}` }).replay,
    );
  }

  /** The players who send requests are spread over the whole crowd, in no order. @param {number} n */
  player(n) {
    return 1 + ((n * 7919) % this.signedIn) * this.stride;
  }

  /**
   * One run each. Three in five players share three scores, and the rest have any below 100,000.
   * One in eleven has played today, and one in ten has commented.
   * Gives the seconds that the server took to build the boards.
   */
  async arrive() {
    const { server, size } = this;
    const today = Math.floor(Date.now() / 86_400_000);
    const score = 'CASE WHEN i % 7919 % 5 < 3 THEN 5000 + i % 3 * 5000 ELSE i * 48271 % 99991 END';
    const blob = server.database === 'sqlite' ? (hex) => `x'${hex}'` : (hex) => `'\\x${hex}'`;
    const sessions = Array.from({ length: this.signedIn }, (_, n) => {
      const digest = createHash('sha256')
        .update(`token-${this.player(n)}`)
        .digest('hex');
      return `(${blob(digest.slice(0, 32))}, ${this.player(n)}, ${Date.now() + 86_400_000})`;
    });
    server.sql(`BEGIN;
      ${upTo(size)} INSERT INTO players (name, folded_name, avatar, role, created_at, rounds)
        SELECT 'Player ' || i, 'player ' || i, i % 12, 1, 0, 1 FROM n;
      ${upTo(size)} INSERT INTO runs (id, player, season, seed, score, merit, counts, duration_ms, at, day)
        SELECT -i, i, ${season}, 0, ${score}, ${score} * ${2 ** 23}, 1, 0, i,
          CASE WHEN i % 11 = 0 THEN ${today} ELSE 0 END FROM n;
      ${upTo(size / 10)} INSERT INTO comments (game, parent, player, text, folded_text, at)
        SELECT '${round.game}', CASE WHEN i % 4 = 0 THEN i - 1 END, i, 'Nice', 'nice', i FROM n;
      INSERT INTO sessions VALUES ${sessions};
      COMMIT; ${server.database === 'sqlite' ? '' : 'ANALYZE'}`);

    server.addAdmin('Operator', password);
    this.admin = await new Client(server).signIn('Operator');
    const started = performance.now();
    await this.admin.call('PATCH', `/admin/games/${round.game}`, { accounts_only: true });
    return (performance.now() - started) / 1000;
  }

  health = () => request('GET /healthz');
  top = () => request(`GET ${board}`);
  /** @param {number} n */
  rank = (n) => request(`GET ${board}/me`, this.player(n));

  /** Issues tickets, and gives the requests that hand in a bot's round on each. @param {number} count */
  submissions(count) {
    const tickets = this.server.sql(`
      ${upTo(count)} INSERT INTO tickets (player, season, seed, issued_at)
        SELECT 1 + (i + ${this.issued}) * 7919 % ${this.signedIn} * ${this.stride},
          ${season}, i % 101 % ${seeds}, ${Date.now()} FROM n RETURNING id, player, seed`);
    this.issued += count;
    return tickets.map(([id, player, seed]) =>
      request(`PUT /api/v1/runs/${id}/replay`, Number(player), this.replays[seed]),
    );
  }
}
