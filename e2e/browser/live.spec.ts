import { expect, test } from './fixtures.ts';

const STREAM = '**/api/v1/stream';
const cuts = { refused: (route) => route.abort(), silent: () => {} };

for (const [kind, cut] of Object.entries(cuts)) {
  test(`a ${kind} stream falls back to polling and returns to live`, async ({ page, ui, app }) => {
    const mail = app.queue('mail');
    await mail.add(['one']);
    await ui.signIn();
    await expect(ui.card('mail')).toContainText('1 waiting');
    await expect(ui.status).toHaveText('Live (SSE)');

    await page.clock.install();
    await page.route(STREAM, cut);
    await page.reload();
    await expect(ui.status).toHaveText('Polling fallback');
    await mail.add(['two']);
    await expect(async () => {
      await page.clock.fastForward('00:10');
      await expect(ui.card('mail')).toContainText('2 waiting', { timeout: 500 });
    }).toPass();

    await page.unroute(STREAM);
    await expect(ui.status).toHaveText('Live (SSE)');
  });
}

test('with Redis down the numbers are stale, and never healthy', async ({ page, ui, app, redis }) => {
  await app.queue('mail').add(['one'], { delay: 3_600_000 });
  await ui.signIn();
  await expect(ui.card('mail')).toContainText('healthy');

  await redis.stop();
  await expect(page.getByRole('alert')).toContainText('Redis is down');
  await expect(ui.card('mail')).toContainText('Stale: last read');
  await expect(ui.card('mail')).toContainText('1 delayed');
  await expect(ui.card('mail')).not.toContainText('healthy');
  await ui.openQueue('mail');
  await expect(page.getByRole('heading', { name: 'Could not load the jobs' })).toBeVisible();

  await redis.start();
  await expect(ui.jobIds).toHaveText(['one']);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('with Redis down, what could not be read is not called absent', async ({ page, ui, app, redis }) => {
  await app.queue('mail').add(['one']);
  await ui.signIn();
  await expect(ui.card('mail')).toBeVisible();
  await redis.stop();
  await expect(page.getByRole('alert')).toContainText('Redis is down');

  await ui.visit('/workers');
  await expect(ui.region('Serving')).toContainText('Unknown');
  await expect(ui.region('Running')).toContainText('Unknown');
  await ui.visit('/schedules');
  await expect(page.getByRole('heading', { name: 'Not every schedule could be read' })).toBeVisible();
  await ui.visit('/schedules?schedule=nightly');
  await expect(page.getByRole('dialog')).toContainText('it may still be there');
  await ui.visit('/jobs/one');
  await expect(page.getByRole('heading', { name: 'Some queues could not be searched' })).toBeVisible();
  await expect(page.getByText('The job may be in one of them')).toBeVisible();
  await redis.start();
});

test('with the console gone the numbers are stale', async ({ page, ui, app, inspector }) => {
  await app.queue('mail').add(['one'], { delay: 3_600_000 });
  await ui.signIn();
  await expect(ui.card('mail')).toContainText('healthy');

  await inspector.close();
  await expect(page.getByRole('alert')).toContainText('The console does not answer');
  await expect(ui.card('mail')).toContainText('Stale: last read');
});

test('a hidden tab gives up its stream, and is live again once it is shown', async ({ page, ui, app }) => {
  const mail = app.queue('mail');
  await mail.add(['one']);
  const streaming = page.waitForRequest(STREAM);
  await ui.signIn();
  const stream = await streaming;
  await expect(ui.status).toHaveText('Live (SSE)');
  // A headless browser never hides a tab by itself.
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  await setHidden(true);
  await expect.poll(() => stream.failure()).not.toBeNull();

  await setHidden(false);
  await expect(ui.status).toHaveText('Live (SSE)');
  await mail.add(['two']);
  await expect(ui.card('mail')).toContainText('2 waiting');
});
