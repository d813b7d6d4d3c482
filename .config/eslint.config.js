import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*fixtures.ts', '**/*.bench.ts'];

/** Imports run one way: ui → state → workers → platform → core. */
const layer = (name, folders, packages = []) => ({
  files: [`src/${name}/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...folders, 'testing'].join('|')})(/|$)`,
            message: `${name} is a lower layer.`,
          },
          ...packages.map((regex) => ({ regex, message: `${name} must run without this package.` })),
        ],
      },
    ],
  },
});

export default tseslint.config(
  { ignores: ['dist', '.cli', '.cache'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  // The benchmarks run in Node and hand functions to the page.
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'src/testing/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/ui/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  layer('core', ['ui', 'state', 'workers', 'platform', 'cli', 'i18n'], ['^node:', '^react', '^zustand']),
  layer('platform', ['ui', 'state', 'workers', 'cli']),
  layer('workers', ['ui', 'state', 'cli']),
  layer('state', ['ui', 'cli']),
  layer('cli', ['ui', 'state', 'workers', 'platform']),
);
