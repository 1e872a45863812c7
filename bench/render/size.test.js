import assert from 'node:assert/strict';
import { test } from 'node:test';

import { bundleScene, codeBudget, codeSize } from './bundle.js';

test('a scene of sprites, with both renderers, is within its budget', async () => {
  const size = codeSize(await bundleScene('ours'));

  assert.ok(size <= codeBudget, `${size} bytes`);
});
