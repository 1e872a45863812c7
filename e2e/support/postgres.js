// A throwaway cluster of Debian's PostgreSQL on loopback, which ends with this process.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

import { freePort, scratchFolder, tiedToThisProcess, waitForOutput } from './processes.js';

const versions = '/usr/lib/postgresql';

function program(name) {
  const newest = Math.max(...fs.readdirSync(versions).map(Number));
  return path.join(versions, String(newest), 'bin', name);
}

/** PostgreSQL refuses to run as root. */
export function postgresUser() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

export function psql(url, sql) {
  const flags = ['-XqAt', '-v', 'ON_ERROR_STOP=1', '-d', url];
  return execFileSync(program('psql'), flags, {
    input: sql,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
}

/** Tests need no durability, and are quicker without. */
export async function startPostgres({ durable = false } = {}) {
  const folder = scratchFolder();
  const as = { ...postgresUser(), cwd: folder };
  if (as.uid) fs.chownSync(folder, as.uid, as.gid);
  const setup = ['-D', folder, '-U', 'arcade', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'];
  execFileSync(program('initdb'), setup, { ...as, stdio: ['ignore', 'ignore', 'inherit'] });

  const port = await freePort();
  const flags = ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', '', ...(durable ? [] : ['-F'])];
  const urlOf = (name) => `postgresql://arcade@127.0.0.1:${port}/${name}`;
  let child;
  let databases = 0;
  const cluster = {
    pid: () => child.pid,
    async start() {
      child = spawn(...tiedToThisProcess(program('postgres'), flags, 'QUIT'), as);
      await waitForOutput(child, 'stderr', /ready to accept connections/);
    },
    /** `SIGQUIT` is as a crash: the next start recovers from the log. */
    async stop(signal = 'SIGINT') {
      child.ref();
      child.kill(signal);
      await once(child, 'exit');
    },
    /** Gives the URL of a new, empty database. */
    createDatabase() {
      psql(urlOf('postgres'), `CREATE DATABASE arcade_${++databases}`);
      return urlOf(`arcade_${databases}`);
    },
  };
  process.prependListener('exit', () => child.kill('SIGQUIT'));
  await cluster.start();
  return cluster;
}
