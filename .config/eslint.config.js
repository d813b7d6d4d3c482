import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*fixtures.ts', '**/*.bench.ts'];

/** Each imports only from those before it. */
const CORE = [
  'base',
  'codecs',
  'contracts',
  'threads',
  'containers',
  'filetypes',
  'games',
  'operations',
  'workspace',
];
const ABOVE_CORE = ['ui', 'state', 'workers', 'platform', 'cli', 'i18n'];
const NOT_IN_CORE = ['^node:', '^react', '^zustand'];

/** What differs between containers or games belongs in their contracts. */
const ONE_CONTAINER = {
  regex: '/containers/(?!shared/|zip/|registry$|openSource$)',
  message: 'Ask the Container or the Archive instead.',
};
const ID_COMPARISON = {
  selector:
    'BinaryExpression[right.type="Literal"]:matches([left.property.name="id"]:matches([left.object.name=/^(game|container)$/], [left.object.property.name=/^(game|container)$/]), [left.property.name=/^(game|container)$/])',
  message: 'Ask the Game or the Container instead of comparing its id.',
};

/** Imports run one way: ui → state → workers → platform → core. */
function layer(name, higher, packages = []) {
  const knowsIds = ['core/containers', 'core/games'].includes(name);
  const patterns = [
    { regex: `^(\\.\\./)+(${[...higher, 'testing'].join('|')})(/|$)`, message: `${name} is a lower layer.` },
    ...packages.map((regex) => ({ regex, message: `${name} must run without this package.` })),
    ...(knowsIds ? [] : [ONE_CONTAINER]),
  ];
  // The rule for imports does not see import().
  const dynamic = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
    message,
  }));
  return {
    files: [`src/${name}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamic, ...(knowsIds ? [] : [ID_COMPARISON])],
    },
  };
}

export default tseslint.config(
  { ignores: ['dist', '.cli', '.cache'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  // The benchmarks run in Node and hand functions to the page.
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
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
  layer('core', ABOVE_CORE, NOT_IN_CORE),
  ...CORE.map((name, rank) => layer(`core/${name}`, [...CORE.slice(rank + 1), ...ABOVE_CORE], NOT_IN_CORE)),
  layer('platform', ['ui', 'state', 'workers', 'cli']),
  layer('workers', ['ui', 'state', 'cli']),
  layer('state', ['ui', 'cli']),
  layer('ui', ['cli']),
  layer('cli', ['ui', 'state', 'workers', 'platform']),
);
