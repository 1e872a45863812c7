// A player who uses the HTTP API as a program does.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import { scratchFolder } from './processes.js';
import { arcadeBinary } from './server.js';

export const password = 'correct horse battery';

let scratch;

/**
 * Plays a ticket's round with `arcade play`: `moves` first, if given, and otherwise the bot. Gives
 * what that prints, with the file as `replay`.
 */
export function playRound({ game, mode, seed, settings = {} }, moves) {
  const file = path.join((scratch ??= scratchFolder()), 'round.replay');
  const args = ['play', game, '--seed', seed, '--record', file];
  if (mode) args.push('--mode', mode);
  for (const [name, value] of Object.entries(settings)) args.push('--set', `${name}=${value}`);
  args.push(...(moves ? ['--moves', '-'] : ['--bot']));
  const printed = execFileSync(arcadeBinary, args, { input: moves?.join('\n') });
  return { ...JSON.parse(printed), replay: fs.readFileSync(file) };
}

export class Client {
  /** `onReply(method, route, reply)` sees every exchange. */
  constructor(server, { token, name, headers, onReply } = {}) {
    Object.assign(this, { server, token, name, headers, onReply });
  }

  /** The same client with other `token`, `headers` or `server`. */
  with(changes) {
    return new Client(changes.server ?? this.server, { ...this, ...changes });
  }

  /** Gives `{ status, headers, body }`. A Buffer is sent as it is, and anything else as JSON. */
  async send(method, route, body) {
    const response = await fetch(`${this.server.url}/api/v1${route}`, {
      method,
      headers: { ...(this.token && { authorization: `Bearer ${this.token}` }), ...this.headers },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = /json/.test(response.headers.get('content-type'));
    const { status, headers } = response;
    const reply = { status, headers, body: isJson ? JSON.parse(bytes) : bytes };
    this.onReply?.(method, route, reply);
    return reply;
  }

  /** Gives the body of a request that must succeed. */
  async call(method, route, body) {
    const reply = await this.send(method, route, body);
    if (reply.status >= 300) assert.fail(`${method} ${route}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  get(route) {
    return this.call('GET', route);
  }

  // Each of these three gives a new client with the new session.

  async guest() {
    return this.with(await this.call('POST', '/guests'));
  }

  async register(name) {
    return this.with(await this.call('POST', '/accounts', { name, password }));
  }

  async signIn(name, fields) {
    return this.with(await this.call('POST', '/sessions', { name, password, ...fields }));
  }

  async ticket(game, mode) {
    return { game, mode, ...(await this.call('POST', '/runs', { game, mode })) };
  }

  /** Plays a ranked round as `playRound` does, and gives `{ run, score, rank, replay }`. */
  async play(game, mode, moves) {
    const ticket = await this.ticket(game, mode);
    const { replay, ticks } = playRound(ticket, moves);
    if (ticks > 0) this.server.ageTickets(Math.ceil((ticks * 1000) / 60));
    const verdict = await this.call('PUT', `/runs/${ticket.id}/replay`, replay);
    return { run: ticket.id, replay, ...verdict };
  }
}
