// `arcade backup` and `arcade restore`, and what a database holds by its own catalogue.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import path from 'node:path';

import { scratchFolder } from '../../../e2e/support/processes.js';
import { arcadeBinary, runSql, storeFlags } from '../../../e2e/support/server.js';

export const newFile = () => path.join(scratchFolder(), 'arcade.backup');

/** Gives `{ status, stdout, stderr }`, the first of those streams as bytes. */
export function arcadeOn(store, args, { input, onSpawn, binary = arcadeBinary } = {}) {
  return new Promise((resolve) => {
    const options = { encoding: 'buffer', maxBuffer: Infinity };
    const child = execFile(binary, [...args, ...storeFlags(store)], options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr: String(stderr) }),
    );
    child.stdin.on('error', () => {});
    if (input) child.stdin.end(input);
    onSpawn?.(child);
  });
}

export async function succeeds(command) {
  const { status, stdout, stderr } = await command;
  assert.equal(status, 0, stderr);
  return stdout;
}

export async function fails(command, why) {
  const { status, stderr } = await command;
  assert.match(stderr, why);
  assert.equal(status, 1);
}

export async function backUp(store) {
  const file = newFile();
  await succeeds(arcadeOn(store, ['backup', file]));
  return file;
}

export const restore = (store, file, ...flags) => arcadeOn(store, ['restore', file, ...flags]);

const dialects = {
  sqlite: {
    columns: `SELECT t.name, c.name, lower(c.type) FROM sqlite_schema t, pragma_table_info(t.name) c
      WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid`,
    written: (column, type) =>
      type === 'integer'
        ? `quote(${column})`
        : `iif(${column} IS NULL, 'NULL', iif(typeof(${column}) = '${type}', lower(hex(${column})), 'mistyped'))`,
    structure: 'SELECT name, hex(sql) FROM sqlite_schema ORDER BY name',
  },
  postgres: {
    columns: `SELECT table_name, column_name, data_type FROM information_schema.columns
      WHERE table_schema = 'public' ORDER BY table_name, ordinal_position`,
    written(column, type) {
      const bytes = type === 'text' ? `convert_to(${column}, 'UTF8')` : column;
      return `coalesce(${type === 'bigint' ? `${column}::text` : `encode(${bytes}, 'hex')`}, 'NULL')`;
    },
    structure: `SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' UNION ALL
      SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
      WHERE connamespace = 'public'::regnamespace ORDER BY 1`,
  },
};
const dialectOf = (store) => dialects[store.database === 'sqlite' ? 'sqlite' : 'postgres'];

/** Every row of every table, written alike for both databases. A long row is given as its hash. */
export function contentsOf(store) {
  const { columns, written } = dialectOf(store);
  const selected = {};
  for (const [table, column, type] of runSql(store, columns)) {
    (selected[table] ??= []).push(written(`"${column}"`, type));
  }
  const queries = Object.entries(selected).map(
    ([table, list]) => `SELECT '${table}', ${list} FROM ${table};`,
  );
  const contents = Object.fromEntries(Object.keys(selected).map((table) => [table, []]));
  for (const [table, ...values] of runSql(store, queries.join('\n'))) {
    const row = values.join(' ');
    contents[table].push(row.length > 500 ? createHash('sha256').update(row).digest('hex') : row);
  }
  for (const rows of Object.values(contents)) rows.sort();
  return contents;
}

/** Its indexes and constraints. */
export const structureOf = (store) => runSql(store, dialectOf(store).structure);
