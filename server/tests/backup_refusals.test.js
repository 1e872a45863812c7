// Whatever `arcade backup` or `arcade restore` refuses, it has changed nothing.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { scratchFolder, tiedToThisProcess, waitForOutput } from '../../e2e/support/processes.js';
import { arcadeBinary, newStore, runSql, startServer } from '../../e2e/support/server.js';
import { clientOf, score, serverTest } from './support/arcade.js';
import { until } from './support/rush.js';
import { mountSmallDisk, noSmallDisk } from './support/small_disk.js';
import { arcadeOn, backUp, contentsOf, fails, newFile, restore } from './support/stores.js';
import { succeeds } from './support/stores.js';

const kindOf = ({ database }) => (database === 'sqlite' ? database : 'postgres');
const modeOf = (file) => fs.statSync(file).mode & 0o777;

function blocksOf(bytes) {
  const blocks = [];
  for (let at = 4; at < bytes.length; at += 8 + blocks.at(-1).length) {
    blocks.push(Buffer.from(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at))));
  }
  return blocks;
}

/** A file with right checksums, written as docs/formats.md says. Gzip's trailer has a CRC-32. */
function fileOf(blocks) {
  const framed = blocks.flatMap((block, index) => {
    const zipped = gzipSync(Buffer.concat(blocks.slice(0, index + 1)), { level: 0 });
    const head = Buffer.alloc(8);
    head.writeUInt32BE(block.length);
    head.writeUInt32BE(zipped.readUInt32LE(zipped.length - 8), 4);
    return [head, block];
  });
  return Buffer.concat([Buffer.from('PAB\x01'), ...framed]);
}

function changed(bytes, at, value) {
  const copy = Buffer.from(bytes);
  copy[at] = value;
  return copy;
}

serverTest(
  'a backup that is cut short, damaged or newer is refused',
  async ({ server, anyone }) => {
    await score(await anyone.register('Ann'), 1);
    const good = fs.readFileSync(await backUp(server));
    await anyone.register('Bob');
    await server.stop();
    const [contents, files] = [contentsOf(server), fs.readdirSync(server.data)];
    const blocks = blocksOf(good);
    assert.deepEqual(fileOf(blocks), good);
    const edited = (index, edit) =>
      fileOf(blocks.map((each, n) => (n === index ? edit(each) : each)));
    const rowsOf = (table) => blocks.findIndex((block) => block.indexOf(table) === 2) + 1;
    const lastBlock = good.length - 8 - blocks.at(-1).length;

    for (const [bytes, why] of [
      [Buffer.alloc(0), /is empty/],
      [good.subarray(0, good.length >> 1), /cut short/],
      [good.subarray(0, lastBlock), /cut short/],
      [changed(good, lastBlock - 1, ~good[lastBlock - 1]), /damaged.*checksum/],
      [Buffer.concat([good, good]), /follows its end/],
      [gzipSync(good), /is compressed/],
      [Buffer.from('SQLite format 3\0'), /looks like a database/],
      [Buffer.from('Dear diary'), /not a file that `arcade backup` wrote/],
      [changed(good, 3, 2), /newer release: its format is number 2/],
      [edited(0, (head) => changed(head, 1, 2 * 50)), /newer release: its schema is number 50/],
      [edited(1, (table) => changed(table, 2, 0x27)), /does not fit its schema/],
      // Ann's id, to which her sessions and her run refer.
      [edited(rowsOf('players'), (rows) => changed(rows, 2, 2 * 9)), /refers to|foreign key/],
    ]) {
      const file = newFile();
      fs.writeFileSync(file, bytes);
      await fails(restore(server, file, '--replace'), why);
      assert.deepEqual([contentsOf(server), fs.readdirSync(server.data)], [contents, files]);
    }
    await fails(restore(server, newFile()), /cannot open .*No such file/);
    await fails(restore(server, server.data), /Is a directory/);

    const empty = await newStore(kindOf(server));
    await fails(arcadeOn(empty, ['restore', '-'], { input: good.subarray(0, -1) }), /cut short/);
    assert.deepEqual([fs.readdirSync(empty.data), contentsOf(empty)], [[], {}]);
  },
);

serverTest('data is replaced only when asked, and never under a server', async (arcade) => {
  const { server, anyone } = arcade;
  await anyone.register('Ann');
  const file = await backUp(server);
  await anyone.register('Bob');
  const names = (store) => runSql(store, 'SELECT name FROM players ORDER BY id').flat();

  await fails(restore(server, file, '--replace'), /is using the database; stop it/);
  await anyone.register('Cat');
  // SQLite is left with a log that must not be played into the new file.
  await server.stop('SIGKILL');
  await fails(restore(server, file), /has data already; --replace/);
  assert.deepEqual(names(server), ['Ann', 'Bob', 'Cat']);

  await succeeds(restore(server, file, '--replace'));
  await server.restart();
  assert.deepEqual(names(server), ['Ann']);

  const unused = await startServer({ database: kindOf(server) });
  await unused.stop();
  await succeeds(restore(unused, file));
  assert.deepEqual(names(unused), ['Ann']);

  unused.sql('INSERT INTO migrations VALUES (99)');
  const contents = contentsOf(unused);
  await fails(restore(unused, file, '--replace'), /database is from a newer release/);
  await fails(arcadeOn(unused, ['backup', newFile()]), /database is from a newer release/);
  assert.deepEqual(contentsOf(unused), contents);
});

test('a SQLite file that is ruined, or not ours, is replaced only when asked', async () => {
  const server = await startServer();
  const file = await backUp(server);
  await server.stop();
  const [ruined, foreign] = [await newStore('sqlite'), await newStore('sqlite')];
  fs.writeFileSync(path.join(ruined.data, 'arcade.db'), 'ruin'.repeat(2000));
  runSql(foreign, 'CREATE TABLE recipes (name TEXT)');

  await fails(restore(ruined, file), /not a database; --replace/);
  await fails(restore(foreign, file), /another program's/);
  await succeeds(restore(ruined, file, '--replace'));

  assert.deepEqual(contentsOf(ruined), contentsOf(server));
  assert.equal(modeOf(path.join(ruined.data, 'arcade.db')), 0o600);
});

test("a backup is its owner's alone, and takes the place of no file unasked", async () => {
  const server = await startServer();
  const file = await backUp(server);
  const first = fs.readFileSync(file);
  server.addAdmin('Operator', 'a long password');
  const database = path.join(server.data, 'arcade.db');

  await fails(arcadeOn(server, ['backup', file]), /exists; --replace/);
  await fails(arcadeOn(server, ['backup', database, '--replace']), /is no backup/);
  await fails(arcadeOn(server, ['backup', server.data, '--replace']), /is no backup/);
  await fails(arcadeOn(server, ['backup', `${newFile()}/inside`]), /cannot write .*No such file/);
  assert.deepEqual([fs.readFileSync(file), modeOf(file)], [first, 0o600]);

  fs.chmodSync(file, 0o644);
  await succeeds(arcadeOn(server, ['backup', file, '--replace']));
  assert.ok(fs.readFileSync(file).includes('Operator'));
  assert.deepEqual([modeOf(file), fs.readdirSync(path.dirname(file)).length], [0o600, 1]);
  await server.stop();
});

test('a database that is not there is not backed up as an empty one', async () => {
  const file = newFile();
  const nowhere = await newStore('sqlite');
  await fails(arcadeOn(nowhere, ['backup', file]), /there is no database at/);
  await fails(arcadeOn(await newStore('postgres'), ['backup', file]), /no arcade has used/);
  assert.deepEqual([fs.readdirSync(path.dirname(file)), fs.readdirSync(nowhere.data)], [[], []]);
});

test('an interrupted restore leaves nothing behind', async () => {
  const server = await startServer();
  const bytes = fs.readFileSync(await backUp(server));
  await server.stop();
  const store = await newStore('sqlite');

  await arcadeOn(store, ['restore', '-'], {
    async onSpawn(child) {
      child.stdin.write(bytes.subarray(0, -1));
      await until(() => child.stdin.writableLength === 0 && fs.readdirSync(store.data).length > 0);
      child.kill('SIGINT');
    },
  });

  assert.deepEqual(fs.readdirSync(store.data), []);
});

test('a server that starts during a restore waits, and serves what was restored', async () => {
  const server = await startServer();
  await clientOf(server).register('Ann');
  const bytes = fs.readFileSync(await backUp(server));
  await clientOf(server).register('Bob');
  await server.stop();

  let restoring;
  const restored = arcadeOn(server, ['restore', '-', '--replace'], {
    onSpawn: (child) => (restoring = child),
  });
  restoring.stdin.write(bytes.subarray(0, -1));
  await until(() => fs.readdirSync(server.data).join().includes('partial'));
  const flags = ['serve', '--listen', '127.0.0.1:0', '--data', server.data];
  const early = spawn(...tiedToThisProcess(arcadeBinary, flags, 'KILL'));
  const output = await waitForOutput(early, 'stderr', /waiting_for_restore/);
  restoring.stdin.end(bytes.subarray(-1));
  await succeeds(restored);

  await until(() => output().includes('Pocket Arcade is at'));
  await clientOf({ url: output().match(/is at (\S+)/)[1] }).register('Cat');
  assert.deepEqual(server.sql('SELECT name FROM players ORDER BY id').flat(), ['Ann', 'Cat']);
  early.kill();
});

test('on a full disk, the last backup and the database stay as they were', async (t) => {
  const folder = scratchFolder();
  const disk = await mountSmallDisk(folder, 32);
  if (!disk) return t.skip(noSmallDisk);
  const server = await startServer();
  const inside = (store, ...args) => arcadeOn(store, args, { binary: disk.arcade });
  const [file, copy] = [path.join(folder, 'backup'), { database: 'sqlite', data: folder }];
  await succeeds(inside(server, 'backup', file));
  await succeeds(inside(copy, 'restore', file));
  const kept = () => ['backup', 'arcade.db'].map((name) => fs.readFileSync(`${disk.path}/${name}`));
  const before = kept();
  disk.fill();

  await fails(inside(server, 'backup', file, '--replace'), /No space left/);
  await fails(inside(copy, 'restore', file, '--replace'), /disk is full/);

  assert.deepEqual(kept(), before);
  assert.doesNotMatch(fs.readdirSync(disk.path).join(), /partial/);
  await server.stop();
});
