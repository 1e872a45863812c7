import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Installs the packages of the benchmark whose script is at this URL, the first time. */
export function installPeers(script, variables = {}) {
  if (existsSync(new URL('node_modules', script))) return;
  console.error('Installing the peers');
  execFileSync('npm', ['ci', '--no-audit', '--no-fund'], {
    cwd: new URL('.', script),
    env: { ...process.env, ...variables },
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
