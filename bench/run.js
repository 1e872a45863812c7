// ./dev bench [--json] [name...]: runs the benchmarks and prints each figure beside its target.
// A benchmark is a module with `run()`, which gives rows of `{ name, value, unit, target, met }`.

import { parseArgs } from 'node:util';

const benchmarks = {
  sizes: './sizes.js',
  sprites: './render/index.js',
  start: './render/start.js',
  repaint: './render/repaint.js',
  frames: './frames.js',
  'no-jit': './no_jit.js',
  verify: './verify/index.js',
  physics: './physics/index.js',
  server: './server/index.js',
  routes: './server/routes.js',
  operations: './operations.js',
};

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(benchmarks);
const unknown = names.find((name) => !benchmarks[name]);
if (unknown) {
  console.error(
    `There is no benchmark '${unknown}'; there are ${Object.keys(benchmarks).join(', ')}`,
  );
  process.exit(2);
}

function print(title, rows) {
  const width = Math.max(...rows.map(({ name }) => name.length));
  console.log(`\n${title}`);
  for (const { name, value, unit, target, met } of rows) {
    const figure =
      typeof value === 'number' ? Number(value.toPrecision(3)).toLocaleString('en') : value;
    const verdict = target ? `${met ? 'met   ' : 'MISSED'} ${target}` : '';
    console.log(
      `  ${name.padEnd(width)} ${String(figure).padStart(10)} ${(unit ?? '').padEnd(14)} ${verdict}`.trimEnd(),
    );
  }
}

const results = {};
for (const name of names) {
  results[name] = await (await import(benchmarks[name])).run();
  if (!values.json) print(name, results[name]);
}
if (values.json) console.log(JSON.stringify(results));
