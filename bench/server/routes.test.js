import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { arcadeBinary } from '../../e2e/support/server.js';
import { timeProbes, timeSite } from './routes.js';

const built = JSON.parse(execFileSync(arcadeBinary, ['games']));
const skip = ['popstar', 'minesweeper'].some((game) => !built.some(({ id }) => id === game));

test('the sweep of routes leaves none out, and all its requests succeed', { skip }, async () => {
  await assert.doesNotReject(timeSite('sqlite', 1000));
});

test('a route with no probe fails the sweep', async () => {
  await assert.rejects(timeProbes([]), /GET \/games has no probe/);
});
