import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/', 'dist/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['web/**'], languageOptions: { globals: globals.browser } },
  { files: ['web/service-worker.js'], languageOptions: { globals: globals.serviceworker } },
  // These run in Node and also hold functions that they send to the page.
  { ignores: ['web/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
