import eslint from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const FEATURES = [
  'extraction',
  'evaluation',
  'graph',
  'jobs',
  'access',
  'discovery',
  'curation',
  'import',
  'export',
  'ontology',
];

/** Imports point one way: cli → api → features → terminology → domain. */
const mayNotImport = (folders, above) => ({
  files: folders.map((folder) => `src/${folder}/**`),
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `^(\\.\\./)+(${above.join('|')})/`, message: 'Imports point towards the domain.' }] },
    ],
  },
});

export default defineConfig(
  globalIgnores(['**/dist/', 'cdk.out/', '.cache/', '**/.venv/', '**/generated/']),
  eslint.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      // Indexed access is checked by the compiler, so `!` marks the indexes that are in range by construction.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['web/src/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(\\.\\./)+src/', message: 'The explorer uses the public API and nothing else.' }] },
      ],
    },
  },
  mayNotImport(['domain'], ['terminology', ...FEATURES, 'api', 'cli']),
  mayNotImport(['terminology'], [...FEATURES, 'api', 'cli']),
  mayNotImport(FEATURES, ['api', 'cli']),
  mayNotImport(['api'], ['cli']),
);
