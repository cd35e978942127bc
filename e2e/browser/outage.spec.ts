import { AxeBuilder } from '@axe-core/playwright';
import getPort from 'get-port';
import { startConsole } from '../support/console.ts';
import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';
import { createUi } from './ui.ts';

const MINUTE = 60_000;
const backoff = { type: 'fixed', delay: 60 * MINUTE };
const refuse = () => Promise.reject(new Error('The gateway answered 503'));

test('a card shows an outage behind backoff, with its error, its retries and its discards', async ({
  page,
  ui,
  app,
}) => {
  const [mail, previews] = [app.queue('mail'), app.queue('previews')];
  await mail.add(idsFrom(1, 30), { attempts: 8, backoff });
  await previews.add(idsFrom(1, 30), { removeOnFail: true });
  await ui.signIn();
  await ui.card('previews').waitFor();
  for (const queue of [mail, previews]) queue.work(refuse);

  await expect(ui.card('mail')).toContainText(/Failing: .*100% of runs/);
  await expect(ui.card('mail').getByRole('link', { name: 'Failed runs: peak' })).toBeVisible();
  await expect(ui.card('mail').getByRole('link', { name: '30 retrying' })).toBeVisible();
  await expect(ui.card('previews')).toContainText('discarding failures');
  await expect(ui.card('previews')).toContainText('The gateway answered');
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await ui.card('mail').getByRole('link', { name: 'The gateway answered' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Causes in mail');
});

test('a canary on jobs that will be discarded warns, stops, shows the error and can be undone', async ({
  page,
  ui,
  app,
}) => {
  const mail = app.queue('mail');
  await mail.add(idsFrom(1, 50), { attempts: 2, backoff, removeOnFail: true });
  mail.work(refuse);
  await expect.poll(() => mail.bull.getDelayedCount()).toBe(50);
  await ui.signInToQueue('mail');
  await ui.tab('Delayed').click();
  await ui.button('Retry all').click();
  await expect(ui.dialog).toContainText('50 jobs: set to be deleted on failure');
  await ui.confirm('Retry 50 jobs');

  const results = ui.region('What became of the jobs');
  await expect(results).toContainText('The queue deleted 20 of those that failed.');
  await expect(results.getByRole('listitem')).toContainText(/^20.*The gateway answered/);
  await expect(page.getByText('20 jobs that the queue deleted after this retry')).toBeVisible();
  await ui.button('Undo').click();
  await ui.confirm('Restore 20 jobs');
  await expect.poll(() => mail.bull.getDelayedCount()).toBe(50);
});

test('a connection that is down from the start is in the summary and the title', async ({
  page,
  redis,
  app,
}) => {
  await app.queue('mail').bull.waitUntilReady();
  const unused = `redis://127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const inspector = await startConsole({
    redisUrl: redis.url,
    args: ['--redis', `main=${redis.url}`, '--redis', `billing=${unused}`],
  });
  try {
    const ui = createUi(page, inspector);
    await ui.signIn();
    await ui.card('mail').waitFor();
    await expect(ui.region('Summary')).toContainText('1 connection down: billing.');
    await expect(page).toHaveTitle(/^1 connection down · /);
    await page.close();
  } finally {
    await inspector.close();
  }
});

test('ages are right in a browser whose clock is off', async ({ page, ui, app }) => {
  await app.queue('mail').add(['one'], { timestamp: Date.now() - 10 * MINUTE });
  await page.clock.install({ time: Date.now() + 300 * MINUTE });
  await ui.signIn();
  await expect(ui.card('mail')).toContainText(/oldest waiting 1\d min/);
});
