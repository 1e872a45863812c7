// What `arcade new` writes and refuses. kit/tests builds and plays the result.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { scratchFolder } from '../../e2e/support/processes.js';
import { arcadeBinary } from '../../e2e/support/server.js';

const make = (cwd, id) => spawnSync(arcadeBinary, ['new', '--', id], { cwd, encoding: 'utf8' });

test('an id that is a keyword, a number or the name of the starter still names a namespace', () => {
  const folder = scratchFolder();
  for (const [id, namespace, title] of [
    ['class', 'game_class', 'Class'],
    ['15-puzzle', 'game_15_puzzle', '15 Puzzle'],
    ['my-starter', 'game_my_starter', 'My Starter'],
  ]) {
    assert.equal(make(folder, id).status, 0);

    const rules = fs.readFileSync(path.join(folder, id, 'rules/rules.h'), 'utf8');
    for (const text of [`namespace arcade::${namespace} {`, `.id = "${id}"`, `{"${title}", `]) {
      assert.ok(rules.includes(text), text);
    }
  }
});

test('a bad id is refused with the rule for ids, and nothing is written', () => {
  const folder = scratchFolder();
  const long = 'a'.repeat(25);
  for (const id of ['', 'Cake', 'my game', 'a_b', '-a', 'a-', 'a--b', '../up', '蛋糕', long]) {
    const { status, stderr } = make(folder, id);

    assert.equal(status, 1, id);
    assert.match(stderr, /cannot be a game's id: use up to 24 lower-case letters/);
  }
  assert.deepEqual(fs.readdirSync(folder), []);
});

test('a folder or a file of that name is left as it is', () => {
  const folder = scratchFolder();
  fs.mkdirSync(path.join(folder, 'folder'));
  for (const [id, file] of Object.entries({ folder: 'folder/README.md', file: 'file' })) {
    fs.writeFileSync(path.join(folder, file), 'mine');

    const { status, stderr } = make(folder, id);

    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`${id}: this exists already`));
    assert.equal(fs.readFileSync(path.join(folder, file), 'utf8'), 'mine');
  }
  assert.deepEqual(fs.readdirSync(path.join(folder, 'folder')), ['README.md']);
});
