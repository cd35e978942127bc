import { test as base, expect } from '@playwright/test';
import { startConsole, type TestConsole } from '../support/console.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';
import { type App, createApp } from './app.ts';
import { createUi, type Ui } from './ui.ts';

interface Fixtures {
  redis: TestRedis;
  app: App;
  consoleArgs: string[];
  inspector: TestConsole;
  ui: Ui;
  browserComplaints: { stopListening(): void };
}

/**
 * Chromium logs these for answers that tests provoke on purpose (signed out, no such job, Redis down), and for
 * a request that is still on its way when the test's console stops.
 */
const EXPECTED_FAILURE =
  /^Failed to load resource.*( \S+\/api\/v1\/|net::ERR_(CONNECTION_|EMPTY_|INCOMPLETE_))/;

/** Every test has a Redis, an application and a console of its own. */
export const test = base.extend<Fixtures>({
  consoleArgs: [[], { option: true }],

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  redis: async ({}, provide) => {
    const redis = await startRedis();
    await provide(redis);
    await redis.close();
  },

  app: async ({ redis }, provide) => {
    const app = createApp(redis.connection);
    await provide(app);
    await app.close();
  },

  inspector: async ({ redis, consoleArgs }, provide) => {
    const inspector = await startConsole({ redisUrl: redis.url, args: consoleArgs });
    await provide(inspector);
    await inspector.close();
  },

  ui: async ({ page, inspector, browserComplaints }, provide) => {
    await provide(createUi(page, inspector));
    // The console stops next, which a page that is still loading and a route's own request would not survive.
    browserComplaints.stopListening();
    if (!page.isClosed()) await page.unrouteAll({ behavior: 'ignoreErrors' });
  },

  browserComplaints: [
    async ({ context }, provide) => {
      const complaints: string[] = [];
      context.on('weberror', (thrown) => complaints.push(String(thrown.error())));
      context.on('console', (message) => {
        if (message.type() === 'error') complaints.push(`${message.text()} ${message.location().url}`);
      });
      context.on('dialog', (dialog) => {
        complaints.push(`A script opened a dialog: ${dialog.message()}`);
        void dialog.dismiss();
      });
      let heard: number | undefined;
      await provide({ stopListening: () => void (heard = complaints.length) });
      expect(complaints.slice(0, heard).filter((complaint) => !EXPECTED_FAILURE.test(complaint))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
