import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';
import { createUi } from './ui.ts';

test('a clean that counted 2 removes 2, though 50 more have failed since', async ({ ui, app }) => {
  const mail = app.queue('mail');
  await mail.fail(idsFrom(1, 2));
  await ui.signInToQueue('mail');
  await ui.choose('Clean');
  await expect(ui.button('Clean 0 jobs')).toBeDisabled();
  await ui.dialog.getByLabel('Grace window').selectOption('0');
  await expect(ui.button('Clean 2 jobs')).toBeEnabled();

  await mail.fail(idsFrom(3, 52));
  await ui.confirm('Clean 2 jobs');
  await expect(ui.toasts).toContainText('Cleaned 2 jobs');
  expect(await mail.bull.getFailedCount()).toBe(50);
});

test('a drain takes delayed jobs only when asked', async ({ ui, app }) => {
  const mail = app.queue('mail');
  await mail.add(idsFrom(1, 3));
  await mail.add(['later'], { delay: 3_600_000 });
  await ui.signInToQueue('mail');
  await ui.choose('Drain');
  await expect(ui.button('Drain 3 jobs')).toBeEnabled();
  await ui.dialog.getByLabel('Also delete delayed jobs').check();
  await ui.confirm('Drain 4 jobs');
  await expect.poll(() => mail.bull.count()).toBe(0);
});

test('obliterate waits for the exact name', async ({ page, ui, app, redis }) => {
  await app.queue('mail').add(['one']);
  await ui.signInToQueue('mail');
  await ui.choose('Obliterate');
  const name = ui.dialog.getByLabel('Type mail to confirm');
  for (const nearly of ['', 'Mail', 'mail ']) {
    await name.fill(nearly);
    await expect(ui.button('Obliterate queue and 1 job')).toBeDisabled();
  }

  await name.fill('mail');
  await ui.confirm('Obliterate queue and 1 job');
  await expect(page.getByRole('heading', { name: 'No queues found' })).toBeVisible();
  expect(await redis.client.keys('bull:mail:*')).toEqual([]);
});

/** Has Redis answer only a few times a second, so that a drain lasts long on the fastest machine too. */
function slowDown(client) {
  const done = new AbortController();
  const pausing = (async () => {
    while (!done.signal.aborted) {
      await client.call('CLIENT', 'PAUSE', 200);
      await client.ping();
    }
  })();
  return () => {
    done.abort();
    return pausing;
  };
}

test('a long drain outlives its tab, shows progress and stops', async ({
  page,
  context,
  ui,
  app,
  redis,
  inspector,
}) => {
  const backlog = 100_000;
  await app.queue('mail').add(['one']);
  // Bare ids, since so many real jobs would be slow to add.
  await redis.client.eval(
    "for id = 2, ARGV[1] do redis.call('LPUSH', KEYS[1], id) end",
    1,
    'bull:mail:wait',
    backlog,
  );
  await ui.signInToQueue('mail');
  await ui.choose('Drain');
  await expect(ui.button('Drain 100,000 jobs')).toBeEnabled();
  const speedUp = slowDown(redis.client);
  await ui.confirm('Drain 100,000 jobs');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.close();

  const laterTab = await context.newPage();
  const later = createUi(laterTab, inspector);
  await later.visit('/');
  await laterTab.getByRole('link', { name: 'Drain mail' }).click();
  await later.button('Stop').click();
  await expect(laterTab.getByText('It was stopped part way')).toBeVisible();

  await speedUp();

  const left = await redis.client.llen('bull:mail:wait');
  expect(left).toBeGreaterThan(0);
  await expect(laterTab.getByRole('progressbar')).toHaveAttribute('value', `${backlog - left}`);
});
