// Run from the top of the repository, so that it covers the examples too.
import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['**/dist/']),
  js.configs.recommended,
  {
    plugins: { stylistic },
    rules: {
      'eqeqeq': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'stylistic/indent': ['error', 2],
      'stylistic/max-len': ['error', 120],
      'stylistic/quotes': ['error', 'single', { avoidEscape: true }],
      'stylistic/semi': 'error',
    },
  },
  { files: ['**/*.js', '**/*.mjs'], ignores: ['examples/phaser/**'], languageOptions: { globals: globals.node } },
  { files: ['examples/phaser/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/tests/*.ts'], extends: [typescript.configs.strict] },
  {
    files: ['**/src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // An overload that is marked as internal stays out of the package's types.
      '@typescript-eslint/unified-signatures': 'off',
    },
  },
  {
    files: ['**/src/generated/*.ts'],
    rules: { 'stylistic/max-len': 'off', '@typescript-eslint/no-inferrable-types': 'off' },
  },
);
