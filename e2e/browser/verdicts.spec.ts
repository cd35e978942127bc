import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';

const HOUR = 3_600_000;

test('a stuck queue leads the overview and its title, and is not called healthy', async ({
  page,
  ui,
  app,
}) => {
  await app.queue('alerts').bull.waitUntilReady();
  await app.queue('reports').add(['one'], { timestamp: Date.now() - 3 * HOUR });
  await ui.signIn();

  await expect(ui.card('reports')).toContainText('Stuck: oldest job 3 h, no workers');
  await expect(ui.card('reports')).not.toContainText('healthy');
  await expect(ui.card('alerts')).toContainText('healthy');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['reports', 'alerts']);
  await expect(ui.region('Summary')).toContainText('1 queue needs attention: 1 stuck');
  await expect(page).toHaveTitle(/^1 stuck · /);

  await ui.card('reports').getByRole('link', { name: 'Backlog in the last 15 minutes' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('History of reports');
});

test('of 1,000 queues only those on screen are rendered, as cards or a grouped table', async ({
  page,
  ui,
  app,
}) => {
  await app.queue('mail').bull.waitUntilReady();
  await page.route('**/api/v1/stream', (route) => route.abort());
  await page.route('**/api/v1/queues', async (route) => {
    const snapshot = await (await route.fetch()).json();
    const names = Array.from({ length: 1000 }, (_, index) => `${index < 400 ? 'mail' : 'sms'}-${index}`);
    const queues = snapshot.queues.flatMap((queue) => names.map((name) => ({ ...queue, id: name, name })));
    await route.fulfill({ json: { ...snapshot, queues } });
  });
  const scrollToLast = () =>
    expect(async () => {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await expect(ui.link('sms-999')).toBeInViewport({ timeout: 1000 });
    }).toPass();
  await ui.signIn();
  await ui.card('mail-0').waitFor();
  await scrollToLast();
  expect(await page.getByRole('article').count()).toBeLessThan(40);

  await ui.button('Table').click();
  await page.getByLabel('Group').selectOption('Name stem');
  await page.reload();
  await expect(ui.rows.first()).toContainText('mail 400 queues');
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await scrollToLast();
  expect(await ui.rows.count()).toBeLessThan(60);
});
