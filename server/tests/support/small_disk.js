// A real file system that a test can fill: a tmpfs, in a mount namespace that ends with the test.

import { spawn, spawnSync } from 'node:child_process';
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import { scratchFolder, tiedToThisProcess, waitForOutput } from '../../../e2e/support/processes.js';
import { arcadeBinary } from '../../../e2e/support/server.js';

/**
 * Mounts it over `folder`, for `user`. Outside the namespace it is at `path`, and `arcade` is a
 * program that runs inside. Gives nothing where the kernel allows no user namespaces.
 */
export async function mountSmallDisk(folder, mebibytes, user = {}) {
  const script = `mount -t tmpfs -o size=${mebibytes}m,mode=700 disk "$0" && echo ready && read _`;
  const command = ['--map-root-user', '--mount', 'sh', '-c', script, folder];
  const holder = spawn(...tiedToThisProcess('unshare', command, 'KILL'), { ...user, cwd: '/' });
  try {
    await waitForOutput(holder, 'stdout', /ready/);
  } catch (error) {
    if (/not permitted|permission denied/i.test(error.message)) return undefined;
    throw error;
  }

  const arcade = path.join(scratchFolder(), 'arcade');
  const enter = `nsenter --target ${holder.pid} --user --mount --preserve-credentials`;
  fs.writeFileSync(arcade, `#!/bin/sh\nexec ${enter} '${arcadeBinary}' "$@"\n`, { mode: 0o700 });
  const outside = `/proc/${holder.pid}/root${folder}`;
  const filler = path.join(outside, 'filler');
  return {
    path: outside,
    arcade,
    fill() {
      // Its owner has to be one whom the namespace knows.
      const { stderr } = spawnSync('cp', ['/dev/zero', filler], {
        ...user,
        cwd: '/',
        env: { PATH: process.env.PATH },
      });
      assert.match(String(stderr), /No space left/);
    },
    free: () => fs.rmSync(filler),
  };
}

export const noSmallDisk = 'this kernel allows no user namespace to mount a small disk in';
