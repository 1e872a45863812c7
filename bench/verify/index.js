// Native processor time to verify a bot's round of each game's default mode, and to play it.

import { execFileSync } from 'node:child_process';

import { atLeast, atMost } from '../rows.js';

export function run() {
  execFileSync('cmake', ['build/native']);
  execFileSync('cmake', ['--build', 'build/native', '--target', 'verify_bench']);
  const output = execFileSync('build/bin/verify_bench', ['--benchmark_format=json']);

  return JSON.parse(output).benchmarks.flatMap(({ name, cpu_time: nanoseconds, ticks }) => {
    const [id, job] = name.split('/');
    const ms = nanoseconds / 1e6;
    if (job === 'bot') return [{ name: `${id}: the bot's round`, value: ms, unit: 'ms' }];
    const rows = [atMost(`${id}: verifying a round`, ms, 'ms', 500)];
    const speed = (ticks * 1000) / 60 / ms;
    return ticks > 0 ? [...rows, atLeast(`${id}: against real time`, speed, 'times', 5000)] : rows;
  });
}
