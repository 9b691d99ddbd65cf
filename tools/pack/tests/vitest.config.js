import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

// With an empty compiler cache, an install from git builds the whole core.
export default defineConfig({
  // The workbench's forms import this, which the package does not export.
  resolve: {
    alias: { 'wheelwork/second-module': resolve(import.meta.dirname, '../../../wasm/dist/second-module.js') },
  },
  test: { include: ['*.test.js'], maxWorkers: 2, testTimeout: 1_800_000, hookTimeout: 1_800_000 },
});
