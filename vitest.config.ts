import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{server,shared,web,lua,e2e}/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/*.{library,install}.test.ts'],
    // Generous, because these only end a hung test: speed is not asserted here.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 25 } },
    // More than two cores would suggest: many tests only wait for real workers.
    maxWorkers: 3,
  },
});
