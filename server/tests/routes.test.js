import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { password } from '../../e2e/support/api.js';
import { arcadeBinary } from '../../e2e/support/server.js';
import { board, idOf, roundOf, score, serverTest, ticketsFor } from './support/arcade.js';
import { operations } from './support/contract.js';

const served = JSON.parse(execFileSync(arcadeBinary, ['routes']));

test('docs/openapi.yaml describes every route, with who may call it, and no other', () => {
  const described = operations.map(({ method, path, access }) => [`${method} ${path}`, access]);
  assert.deepEqual(Object.fromEntries(described), served);
});

const roles = ['anonymous', 'guest', 'owner', 'other', 'banned', 'admin'];
const open = [200, 200, 200, 200, 200, 200];
const players = (ok = 200) => [401, ok, ok, ok, 401, ok];
const accounts = (ok = 200) => [401, 403, ok, ok, 401, ok];
const owners = (ok = 200) => [401, 403, ok, 403, 401, 403];
const admins = (ok = 200) => [401, 403, 403, 403, 401, ok];

// Each row is a route, the status for each of `roles`, and what to send. In an address, `:run`,
// `:ticket`, `:comment` and `:user` are the owner's. Rows that end something come last.
const table = [
  ['GET /games', open],
  ['GET /me', open],
  ['POST /guests', open],
  ['POST /setup', [403, 403, 403, 403, 403, 403], '', { token: 'guess', name: 'Eve', password }],
  ['POST /sessions', open, '', { name: 'owner', password }],
  ['PATCH /me', players(), '', { avatar: 3 }],
  ['GET /me/runs', players()],
  ['GET /me/bests', players()],
  ['GET /me/wechat', accounts()],
  ['POST /me/wechat/code', accounts(404)],
  ['POST /wechat/sessions', [404, 404, 404, 404, 404, 404], '', { code: 'guess' }],
  ['POST /wechat/name', players(403), '', { name: 'Eve' }],
  ['POST /wechat/link', players(403), '', { code: '12345678' }],
  ['GET /me/export', players()],
  ['POST /runs', players(), '', { game: 'popstar' }],
  ['GET /runs/{id}', open, '/runs/:run'],
  ['GET /runs/{id}/replay', open, '/runs/:run/replay'],
  ['PUT /runs/{id}/replay', owners(), '/runs/:ticket/replay', () => roundOf(1).replay],
  ['POST /runs/{id}/actions', owners(409), '/runs/:ticket/actions', { from: 0, actions: [] }],
  ['GET /boards/{game}/{mode}', open, board],
  ['GET /boards/{game}/{mode}/me', [401, 404, 200, 404, 401, 404], `${board}/me`],
  ['GET /boards/{game}/{mode}/around', players(), `${board}/around`],
  ['GET /boards/{game}/{mode}/seasons', open, `${board}/seasons`],
  ['GET /games/{game}/comments', open, '/games/popstar/comments'],
  ['POST /games/{game}/comments', accounts(), '/games/popstar/comments', { text: 'Hello' }],
  ['GET /comments/{id}/replies', open, '/comments/:comment/replies'],
  ['PUT /comments/{id}/vote', accounts(), '/comments/:comment/vote', { vote: 1 }],
  ['POST /comments/{id}/reports', accounts(204), '/comments/:comment/reports', {}],
  ['GET /admin/stats', admins()],
  ['GET /admin/users', admins()],
  ['PATCH /admin/users/{id}', admins(), '/admin/users/:user', { name: 'Owner' }],
  ['GET /admin/games', admins()],
  ['PATCH /admin/games/{game}', admins(), '/admin/games/popstar', { accounts_only: true }],
  ['PUT /admin/game-order', admins(), '', { games: ['popstar'] }],
  ['GET /admin/runs', admins()],
  ['GET /admin/comments', admins()],
  ['PATCH /admin/comments/{id}', admins(), '/admin/comments/:comment', { pinned: true }],
  ['GET /admin/blocked-words', admins()],
  ['PUT /admin/blocked-words', admins(), '', { words: ['spam'] }],
  ['GET /admin/log', admins()],
  ['GET /admin/export/{table}', admins(), '/admin/export/users'],
  ['PATCH /admin/runs/{id}', admins(), '/admin/runs/:run', { removed: true }],
  [
    'POST /admin/games/{game}/modes/{mode}/seasons',
    admins(),
    '/admin/games/popstar/modes/classic/seasons',
  ],
];

// These change who the callers are, so each gets a cast of its own.
const endings = [
  ['POST /accounts', open, '', (role) => ({ name: `New ${role}`, password })],
  ['DELETE /sessions/current', players(204)],
  ['DELETE /sessions', players(204)],
  ['PUT /me/password', accounts(), '', { current: password, password: 'another password' }],
  ['DELETE /me', [401, 204, 204, 204, 401, 409], '', { password }],
  ['DELETE /comments/{id}', owners(204), '/comments/:comment'],
  ['DELETE /admin/comments/{id}', admins(204), '/admin/comments/:comment'],
  ['POST /admin/users/{id}/password', admins(), '/admin/users/:user/password'],
  ['DELETE /admin/users/{id}', admins(204), '/admin/users/:user'],
];

test('the table of roles has every route', () => {
  const listed = [...table, ...endings].map(([route]) => route);
  assert.deepEqual(listed.sort(), Object.keys(served).sort());
});

async function tryAsEveryRole(rows, { anyone, signInAdmin }) {
  const cast = { anonymous: anyone, guest: await anyone.guest(), admin: await signInAdmin() };
  for (const name of ['owner', 'other', 'banned']) cast[name] = await anyone.register(name);
  await cast.admin.call('PATCH', `/admin/users/${await idOf(cast.banned)}`, { banned: true });
  const owned = {
    user: await idOf(cast.owner),
    run: (await score(cast.owner, 2)).run,
    ticket: (await ticketsFor(cast.owner, 1))[0],
    comment: (await cast.owner.call('POST', '/games/popstar/comments', { text: 'Mine' })).id,
  };

  for (const [route, statuses, address, body] of rows) {
    const [method, path] = route.split(' ');
    const target = (address || path).replace(/:(\w+)/, (_, name) => owned[name]);
    const expected = Object.fromEntries(roles.map((role, index) => [role, statuses[index]]));
    const got = {};
    // Those who must be refused go first, while there is still something to refuse them.
    for (const role of [...roles].sort((a, b) => expected[b] - expected[a])) {
      const sent = typeof body === 'function' ? body(role) : body;
      got[role] = (await cast[role].send(method, target, sent)).status;
    }
    assert.deepEqual(got, expected, route);
  }
}

serverTest('each route answers each role as the table says', (arcade) =>
  tryAsEveryRole(table, arcade),
);

for (const row of endings) {
  serverTest(`${row[0]} answers each role as the table says`, (arcade) =>
    tryAsEveryRole([row], arcade),
  );
}
