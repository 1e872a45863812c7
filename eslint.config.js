import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['build/', 'data/'] },
  js.configs.recommended,
  { files: ['**/*.ts', '**/*.tsx'], extends: [typescript.configs.strict] },
  // Tests and benchmarks run in Node and hand functions to a page.
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
);
