import { defineConfig } from 'vitest/config';
import base from './vitest.config.ts';

// The tests that run the real Go and Ruby libraries.
export default defineConfig({
  test: {
    ...base.test,
    include: ['e2e/**/*.library.test.ts'],
    exclude: ['**/node_modules/**'],
    hookTimeout: 600_000,
  },
});
