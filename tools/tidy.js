// Runs clang-tidy once over every C++ source, through the builds' unity files: parsing the
// libraries' headers once a target is several times quicker than once a file.
//
//   node tidy.js JOBS PATTERN BUILD...

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

const [jobs, pattern, ...builds] = process.argv.slice(2);

/** The sources that a translation unit stands for. @param {string} file */
function sourcesOf(file) {
  if (!file.includes('/Unity/')) return [file];
  return [...readFileSync(file, 'utf8').matchAll(/#include "(.*)"/g)].map((match) => match[1]);
}

const seen = new Set();
const queue = builds.flatMap((build) => {
  /** @type {{ file: string }[]} */
  const units = JSON.parse(readFileSync(`${build}/compile_commands.json`, 'utf8'));
  return units.flatMap(({ file }) => {
    const fresh = sourcesOf(file).filter(
      (source) => !source.includes('/build/') && !seen.has(source),
    );
    for (const source of fresh) seen.add(source);
    return fresh.some((source) => new RegExp(pattern).test(source)) ? [{ build, file }] : [];
  });
});

async function work() {
  for (let unit; (unit = queue.pop());) {
    const flags = ['--quiet', '--config-file=.clang-tidy', '--extra-arg=-fno-caret-diagnostics'];
    const tidy = spawn('clang-tidy-19', [...flags, '-p', unit.build, unit.file], {
      stdio: 'inherit',
    });
    const [status] = await once(tidy, 'exit');
    if (status !== 0) process.exitCode = 1;
  }
}

await Promise.all(Array.from({ length: Number(jobs) }, work));
console.log(process.exitCode ? 'clang-tidy found faults' : 'clang-tidy found nothing');
