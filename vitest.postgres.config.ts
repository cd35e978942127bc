import { defineConfig } from 'vitest/config';
import { common } from './vitest.config.ts';

/** The suites that hold the product to its promises, with a database in place of each data folder. */
export default defineConfig({
  test: {
    ...common,
    include: ['e2e/conformance/*.test.ts', 'e2e/integration/across-queues/*.test.ts'],
    isolate: false,
    globalSetup: 'e2e/support/postgres-for-all.ts',
  },
});
