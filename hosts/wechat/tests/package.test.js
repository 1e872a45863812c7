import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';

import { scratchFolder } from '../../../e2e/support/processes.js';
import { arcadeBinary } from '../../../e2e/support/server.js';
import { checkModule, checkPackage, readPackage } from './double/package.js';
import { exportPackage } from './double/phone.js';

const arcade = (...args) =>
  spawnSync(arcadeBinary, ['export', 'wechat', ...args], { encoding: 'utf8' });

test('the whole arcade is a valid package, with a main part of 300 kB and 3 MB in all', () => {
  const { main, whole } = checkPackage(exportPackage());
  assert.ok(main <= 300_000 && whole <= 3_000_000, `${main} and ${whole} bytes`);
});

test('an export replaces an earlier one, keeps what DevTools added, and refuses any other folder', () => {
  const [out, other] = [scratchFolder(), scratchFolder()];
  assert.match(arcade('--out', out).stdout, /main package +[\d.]+ kB of 4 MiB/);
  fs.writeFileSync(`${out}/project.private.config.json`, '{}');
  fs.writeFileSync(`${other}/game.js`, 'mine');

  assert.equal(arcade('popstar', '--out', out, '--app-id', 'wx"1').status, 0);

  const files = readPackage(out);
  assert.ok(
    Object.keys(files).every(
      (name) => !name.startsWith('games/') || name.startsWith('games/popstar/'),
    ),
  );
  assert.ok(files['project.private.config.json']);
  assert.equal(JSON.parse(files['project.config.json']).appid, 'wx"1');
  assert.match(arcade('--out', other).stderr, /neither empty nor an earlier export/);
  assert.equal(fs.readFileSync(`${other}/game.js`, 'utf8'), 'mine');
  assert.match(arcade('--out', out, '--server', 'http://arcade.example').stderr, /https/);
  assert.match(arcade('pong', '--out', out).stderr, /no game 'pong'/);
});

test('the double refuses each kind of bad package', () => {
  const good = Object.fromEntries(
    Object.entries(exportPackage('popstar')).filter(([name]) => !name.endsWith('.br')),
  );
  const config = Buffer.from(
    JSON.stringify({ ...JSON.parse(good['game.json']), renderer: 'webgl' }),
  );
  const refuses = (changes, why) => assert.throws(() => checkPackage({ ...good, ...changes }), why);

  refuses({ 'a.webp': Buffer.alloc(1) }, /cannot be uploaded/);
  refuses({ 'a.bin': Buffer.alloc(4 << 20) }, /too large/);
  refuses({ 'games/popstar/a.bin': Buffer.alloc(30 << 20) }, /too large/);
  refuses({ 'game.json': config }, /has renderer/);
  refuses({ 'games/popstar/game.js': undefined }, /is missing/);
});

test('the double refuses each kind of bad module', () => {
  const check = (text) => () =>
    checkModule(
      execFileSync('wat2wasm', ['--enable-threads', '--output=-', '-'], {
        input: `(module ${text})`,
      }),
    );

  check('(func (export "f") (param i32))')();
  assert.throws(check('(func (param i32) (drop (i32.extend8_s (local.get 0))))'), /wasm-validate/);
  assert.throws(check('(memory 1 1 shared)'), /wasm-validate/);
  assert.throws(check('(global (export "g") i32 (i32.const 0))'), /a global is exported/);
  assert.throws(check('(func (export "f") (param i64))'), /i64 crosses/);
  assert.throws(check('(import "a" "b" (func (result i64)))'), /i64 crosses/);
});
