import { defineConfig, mergeConfig } from 'vitest/config';
import site from './vite.config.ts';

export default mergeConfig(
  site,
  defineConfig({
    test: {
      include: ['test/**/*.test.ts'],
      setupFiles: ['test/whole-core.ts'],
      // One browser can work while another waits for simulated time. More would starve software WebGL.
      maxWorkers: 2,
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 60_000 } },
    },
  }),
);
