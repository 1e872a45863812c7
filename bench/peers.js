import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Installs the packages of the benchmark whose script is at this URL, the first time. */
export function installPeers(script) {
  if (existsSync(new URL('node_modules', script))) return;
  const options = { cwd: new URL('.', script), stdio: ['ignore', process.stderr, process.stderr] };
  execFileSync('npm', ['ci', '--no-audit', '--no-fund'], options);
}
