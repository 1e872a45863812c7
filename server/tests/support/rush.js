// Many players handing in rounds at once, who send again what was not acknowledged, as games do.

import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';

import { board, roundOf } from './arcade.js';

/** For a server that one address may fill with players. */
export const unlimited = { env: { ARCADE_LIMIT_SCALE: '1000' } };

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

/** Has `atOnce` workers take the items in turn. */
export async function inParallel(items, work, atOnce = 16) {
  const waiting = [...items].values();
  await times(atOnce, async () => {
    for (const item of waiting) await work(item);
  });
}

/** The limit only turns a hang into a failure. */
export async function until(condition) {
  for (const limit = Date.now() + 120_000; !condition(); await pause(2)) {
    assert.ok(Date.now() < limit, `it never came that ${condition}`);
  }
}

export class Rush {
  /** By run: `{ player, score }`. */
  acknowledged = new Map();
  /** How many requests got 503, and how many got no answer. */
  unavailable = 0;
  unanswered = 0;
  #allowed = Infinity;

  /** Guests with five tickets each. Most of their rounds move them up a board on which many tie. */
  static async gather(anyone, count) {
    const rush = Object.assign(new Rush(), { anyone, players: [] });
    await inParallel(Array(count).keys(), async (n) => {
      const client = await anyone.guest();
      const tickets = await times(5, () => client.ticket('popstar', 'classic'));
      const rounds = tickets.map(({ id }, turn) => ({ id, ...roundOf(Math.min(turn + 1, n % 6)) }));
      rush.players.push({ client, rounds });
    });
    anyone.server.sql('UPDATE tickets SET seed = 1');
    return rush;
  }

  get rounds() {
    return this.players.flatMap((player) => player.rounds);
  }

  /** Hands in every round. Each goes to all of `servers` at once. */
  start(servers = [this.anyone.server]) {
    this.done = inParallel(this.players, async (player) => {
      for (const round of player.rounds) {
        await until(() => this.acknowledged.size < this.#allowed);
        await Promise.all(servers.map((server) => this.#handIn(player, round, server)));
      }
    });
  }

  async #handIn(player, { id, replay, score }, server) {
    const client = player.client.with({ server });
    for (;;) {
      const reply = await client.send('PUT', `/runs/${id}/replay`, replay).catch((error) => {
        if (error instanceof assert.AssertionError) throw error;
      });
      if (reply?.status === 200) {
        assert.equal(reply.body.score, score);
        return this.acknowledged.set(id, { player, score });
      }
      if (reply) {
        assert.deepEqual([reply.status, reply.body.code], [503, 'unavailable']);
        assert.ok(reply.headers.get('retry-after'));
      }
      reply ? this.unavailable++ : this.unanswered++;
      await pause(50, undefined, { ref: false });
    }
  }

  /** Fails if a player does meanwhile, and holds back the rest so that a later fault meets them. */
  async waitFor(condition, room = 60) {
    this.#allowed = this.acknowledged.size + room;
    await Promise.race([until(condition), this.done.then(() => assert.fail('the rush is over'))]);
  }

  /** Resolves while more rounds are on their way. */
  advance(count) {
    const goal = this.acknowledged.size + count;
    return this.waitFor(() => this.acknowledged.size >= goal, count + 20);
  }

  async finish() {
    this.#allowed = Infinity;
    // This keeps the process alive, which players who pause before a retry do not.
    const { length } = this.rounds;
    await Promise.all([this.done, until(() => this.acknowledged.size === length)]);
  }

  /**
   * Every round is there once, and the boards are what a count of the acknowledgements gives. None
   * that was acknowledged was sent again, so one that was lost would be missing still.
   */
  async assertRecount(server = this.anyone.server, deletedRuns = 0) {
    const ids = this.rounds.map(({ id }) => id).sort();
    const season = "SELECT id FROM seasons WHERE game = 'popstar'";
    const stored = server.sql(`SELECT id FROM runs WHERE season IN (${season})`);
    assert.deepEqual([...this.acknowledged.keys()].sort(), ids);
    assert.deepEqual(stored.flat().sort(), ids);
    const anyone = this.anyone.with({ server });
    const { games } = await anyone.get('/games');
    assert.equal(games.find(({ id }) => id === 'popstar').plays, ids.length + deletedRuns);

    const bestOf = ({ rounds }) => Math.max(...rounds.map(({ score }) => score));
    const bests = this.players.map(bestOf).sort((a, b) => b - a);
    const rankOf = (score) => bests.indexOf(score) + 1;
    for (const period of ['all', 'week', 'day']) {
      const { total, entries } = await anyone.get(`${board}?period=${period}`);
      assert.deepEqual(
        [total, entries.map(({ rank, score }) => [rank, score])],
        [bests.length, bests.slice(0, 100).map((score) => [rankOf(score), score])],
      );
    }
    await inParallel(this.players, async (player) => {
      const { rank, score, run } = await player.client.with({ server }).get(`${board}/me`);
      assert.deepEqual([rank, score], [rankOf(bestOf(player)), bestOf(player)]);
      const round = player.rounds.find(({ id }) => id === run);
      assert.deepEqual(
        [round.score, await anyone.get(`/runs/${run}/replay`)],
        [score, round.replay],
      );
    });
  }
}
