import { defineConfig } from 'vitest/config';
import { COMMON } from '../../vitest.config.ts';

export default defineConfig({
  test: {
    ...COMMON,
    include: ['test/cross-checks/*.check.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    globalSetup: ['test/support/global-setup.ts', 'test/cross-checks/synthesize.ts'],
  },
});
